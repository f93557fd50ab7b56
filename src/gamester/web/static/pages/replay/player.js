// A replay's position and playback, and the board that shows it.

import { createBoard } from "../../board/board.js";
import { announce } from "../../lib/announce.js";
import { Timeline } from "./timeline.js";

const MOVE_MS = 1100;
const PASS_MS = 300;
const BILL_MS = 3500;

export class Player {
  step = 0;
  /** @type {ReplaySide} */
  side = null;
  playing = false;
  /** The error that keeps the board behind `step`. */
  problem = "";
  /** @type {{step: number, side: ReplaySide, scene: Scene, wait: number} | undefined} */
  shown;
  #fetching = false;
  #timer = 0;
  #record;
  #board;
  #extras;
  #onChange;

  /**
   * @param {import("../../shared/records/record.js").OpenedRecord} record
   * @param {HTMLElement} element
   * @param {(step: number, side: ReplaySide, scene: Scene) => BoardExtras} extras
   * @param {() => void} onChange
   */
  constructor(record, element, extras, onChange) {
    this.timeline = new Timeline(record.outline.deals);
    this.#record = record;
    this.#extras = extras;
    this.#onChange = onChange;
    this.#board = createBoard(element, { onSettled: () => this.#scheduleNext() });
  }

  get behind() {
    return this.shown?.step !== this.step || this.shown.side !== this.side;
  }

  /** Stop playing, and show this. @param {number} step @param {ReplaySide} [side] */
  go(step, side = this.side) {
    Object.assign(this, { step, side, playing: false });
    this.#catchUp();
  }

  /** @param {"move" | "choice" | "deal"} unit @param {1 | -1} direction */
  skip(unit, direction) {
    this.go(this.timeline.next(this.step, unit, direction, this.side));
  }

  togglePlaying() {
    this.playing = !this.playing;
    if (this.playing) this.step = this.step === this.timeline.last ? 0 : this.step + 1;
    this.#catchUp();
  }

  /** Redraws with the current extras. */
  refresh() {
    if (!this.shown) return;
    const { step, side, scene } = this.shown;
    this.#board.show({
      ...this.#extras(step, side, scene),
      deal: this.#dealName(step, side),
      scene,
    });
  }

  /** One request at a time, so that a dragged slider asks only for where it has got to. */
  async #catchUp() {
    clearTimeout(this.#timer);
    this.problem = "";
    this.#onChange();
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      while (this.behind) await this.#show(this.step, this.side);
    } catch (error) {
      this.problem = /** @type {Error} */ (error).message;
      this.playing = false;
    }
    this.#fetching = false;
    this.#scheduleNext();
  }

  /** @param {number} step @param {ReplaySide} side */
  async #show(step, side) {
    const { deal, made } = this.timeline.place(step);
    const { scene, lines, story, retold } = await this.#record.frame(deal, made, side);
    const atResult = step === this.timeline.last;
    const follows =
      !retold &&
      !atResult &&
      this.shown?.step === step - 1 &&
      this.shown.side === side &&
      !this.#board.animating;
    const wait = scene.bill
      ? BILL_MS
      : made && lines.every(({ kind }) => kind === "pass")
        ? PASS_MS
        : MOVE_MS;
    this.#board.show({
      ...this.#extras(step, side, scene),
      deal: this.#dealName(step, side),
      scene,
      lines: follows ? lines : story,
      reset: !follows,
    });
    if (!follows && this.shown && step === this.step) {
      const news = atResult
        ? this.#record.outline.result.headline
        : `${story.at(-1)?.spoken ?? ""} ${scene.status}`;
      announce(`${this.timeline.describe(step)}. ${news}`);
    }
    this.shown = { step, side, scene, wait };
  }

  /** @param {number} step @param {ReplaySide} side */
  #dealName(step, side) {
    return `${this.timeline.place(step).deal} ${side}`;
  }

  #scheduleNext() {
    clearTimeout(this.#timer);
    if (this.step === this.timeline.last) this.playing = false;
    if (this.playing && !this.#board.animating) {
      this.#timer = setTimeout(() => {
        this.step += 1;
        this.#catchUp();
      }, this.shown?.wait);
    }
    this.#onChange();
  }
}
