// The end of a deal arrives all at once. This lets it out line by line.

import { familyOf } from "../../families/boards.js";

/** @type {Beats} */
const USUAL_BEATS = { row: 1100, hand: 1200 };
const CLIMAXES = ["finished", "won", "went_out", "void"];

export class Playback {
  /** @type {Line[]} */
  told = [];
  /** @type {Line[]} */
  #untold = [];
  /** @type {Showing | undefined} */
  #showing;
  #timer = 0;
  #onLater;

  /** @param {(lines: Line[]) => void} onLater called with the lines told after each wait */
  constructor(onLater) {
    this.#onLater = onLater;
  }

  get telling() {
    return this.#timer !== 0;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.told = [];
    this.#untold = [];
  }

  /** @param {Showing} showing @returns {Line[]} the lines to tell at once */
  add(showing) {
    this.#showing = showing;
    // A deal that opens with no event, as a race does, is introduced again with its first.
    const opened = this.told.length > 0;
    this.#untold.push(...(showing.lines ?? []).filter((line) => !opened || line.kind !== "deal"));
    return this.telling ? [] : this.#tell();
  }

  #tell() {
    const lines = [];
    for (let line; (line = this.#untold.shift());) {
      lines.push(line);
      const wait = this.#hold(line);
      if (!wait) continue;
      this.#timer = setTimeout(() => {
        this.#timer = 0;
        this.#onLater(this.#tell());
      }, wait);
      break;
    }
    this.told.push(...lines);
    return lines;
  }

  /** Nothing is held back while someone has a move to make. @param {Line} line */
  #hold(line) {
    if (!this.#showing?.scene.bill || (this.#showing.afresh && !this.told.length)) return 0;
    const { scene, beats = USUAL_BEATS } = this.#showing;
    if (CLIMAXES.includes(line.kind)) return beats.hand;
    return familyOf(scene).hold?.(line, beats, this.#untold[0]) ?? 0;
  }

  /** The scene as it stood when the latest line was told. @param {Scene} scene @returns {Scene} */
  rewound(scene) {
    if (!this.telling) return scene;
    const transfers = this.#untold.flatMap((line) => line.transfers);
    /** @param {number | null} party */
    const due = (party) =>
      transfers.reduce(
        (sum, { payer, payee, amount }) =>
          sum + amount * (Number(payee === party) - Number(payer === party)),
        0,
      );
    const earlier = {
      ...scene,
      pot: scene.pot - due(null),
      seats: scene.seats.map((seat) => ({ ...seat, balance: seat.balance - due(seat.seat) })),
      status: "",
      bill: null,
      winners: [],
    };
    return familyOf(scene).rewind?.(earlier, this.told, this.#untold) ?? earlier;
  }
}
