// A match as one row of steps: each deal as dealt and after each of its moves, then the result.

import { say } from "../../lib/i18n.js";

export class Timeline {
  /** The step at which each deal begins. @type {number[]} */
  starts = [];
  /** @type {{step: number, seat: number}[]} */
  #choices = [];
  /** The step that shows the result. */
  last = 0;
  #deals;

  /** @param {Outline["deals"]} deals */
  constructor(deals) {
    this.#deals = deals;
    for (const { moves, choices } of deals) {
      const start = this.last;
      this.starts.push(start);
      for (const [made, seat] of choices) this.#choices.push({ step: start + made, seat });
      this.last = start + moves + 1;
    }
  }

  /** The deal, from 1, and how many of its moves have been made. @param {number} step */
  place(step) {
    const deal = this.starts.filter((start) => start <= step).length;
    const { title, moves } = this.#deals[deal - 1];
    return { deal, title, moves, made: Math.min(step - this.starts[deal - 1], moves) };
  }

  /** Moves are numbered as in the record, and the one named is about to be made. @param {number} step */
  describe(step) {
    if (step === this.last) return say("The end of the record");
    const { deal, title, made, moves } = this.place(step);
    if (!moves && this.#deals[deal - 1].toAct.length) return say("{deal} · as dealt", { deal: title });
    const params = { deal: title, move: made + 1, moves };
    return made < moves
      ? say("{deal} · move {move} of {moves}", params)
      : say("{deal} · after the last move", params);
  }

  /** The step for a deal and move, clamped to the match. @param {number} deal @param {number} made */
  step(deal, made) {
    const start = this.starts[Math.min(Math.max(deal, 1), this.starts.length) - 1];
    return start + Math.min(Math.max(made, 0), this.place(start).moves);
  }

  /**
   * The next or previous move, choice or deal. Only the choices of `side` count.
   * @param {number} step @param {"move" | "choice" | "deal"} unit @param {1 | -1} direction @param {ReplaySide} side
   */
  next(step, unit, direction, side) {
    const stops =
      unit === "move"
        ? [step + direction]
        : unit === "deal"
          ? this.starts
          : this.#choices
              .filter(({ seat }) => side === null || seat === side)
              .map((choice) => choice.step);
    const stop =
      direction > 0
        ? (stops.find((each) => each > step) ?? this.last)
        : (stops.filter((each) => each < step).at(-1) ?? 0);
    return Math.min(Math.max(stop, 0), this.last);
  }
}
