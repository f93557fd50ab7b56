// The end of a deal arrives in one message. This plays it back line by line.

import { boardOf } from "../family.js";
import { effectOf, momentOf } from "./effects.js";

/** @type {Delays} */
const DEFAULT_DELAYS = { row: 1100, hand: 1200 };
const MOMENT_DELAYS = 2;

export class Playback {
  /** @type {Line[]} */
  shownLines = [];
  /** @type {Line[]} */
  #pendingLines = [];
  #toldUpTo = 0; // of the deal's events
  /** @type {BoardProps | undefined} */
  #props;
  #timer = 0;
  /** The wait for the next line: what was left of it at `since`, which is null during a pause.
   * @type {{ms: number, since: number | null} | undefined} */
  #wait;
  #onAdvance;

  /** @param {(lines: Line[]) => void} onAdvance called with the lines told after each wait */
  constructor(onAdvance) {
    this.#onAdvance = onAdvance;
  }

  get animating() {
    return Boolean(this.#wait);
  }

  get pendingLines() {
    return this.#pendingLines;
  }

  clear() {
    this.#stopWaiting();
    this.shownLines = [];
    this.#pendingLines = [];
    this.#toldUpTo = 0;
  }

  /** @param {BoardProps} props @returns {Line[]} the lines to tell at once */
  add(props) {
    this.#props = props;
    // A deal that starts with no event has its opening line sent twice.
    const opened = this.shownLines.length > 0;
    const { scene, reached } = props;
    this.#pendingLines.push(
      ...(props.lines ?? [])
        .filter((line) => !opened || line.kind !== "deal")
        .flatMap((line) => boardOf(scene).splitLine?.(line, scene) ?? [line]),
    );
    if (reached && reached.event >= this.#toldUpTo) {
      this.#stopWaiting();
      return this.#resume(reached);
    }
    if (!this.#wait) return props.reset ? this.#resume(props.ended) : this.#advance();
    const { ms, since } = this.#wait;
    if (since === null) this.#waitFor(ms);
    else if (props.pausedText) this.#waitFor(ms - (performance.now() - since));
    return [];
  }

  /** @returns {Line[]} all that were still to come */
  skip() {
    this.#stopWaiting();
    return this.#advance(Infinity);
  }

  /** Ends the wait for the next line. */
  hurry() {
    this.#stopWaiting();
    this.#onAdvance(this.#advance());
  }

  /** @param {BoardProps["ended"]} ended */
  #resume({ event, ago } = { event: 0, ago: Infinity }) {
    const told = this.#pendingLines.splice(0, this.#pendingLines.filter((line) => line.end <= event).length);
    for (const line of told) this.#tell(line);
    return [...told, ...this.#advance(ago)];
  }

  /** @param {number} [elapsed] milliseconds of the coming delays that have already passed */
  #advance(elapsed = 0) {
    const told = [];
    for (let line; (line = this.#pendingLines.shift());) {
      told.push(line);
      this.#tell(line);
      elapsed -= this.#lineDelay(line);
      if (elapsed >= 0) continue;
      this.#waitFor(-elapsed);
      break;
    }
    return told;
  }

  /** A line with no text is seen and heard, but is no part of the story. @param {Line} line */
  #tell(line) {
    this.#toldUpTo = line.end;
    if (line.text) this.shownLines.push(line);
  }

  /** The time does not run while the table is paused. @param {number} ms */
  #waitFor(ms) {
    clearTimeout(this.#timer);
    this.#wait = { ms, since: this.#props?.pausedText ? null : performance.now() };
    if (this.#wait.since === null) return;
    this.#timer = setTimeout(() => this.hurry(), ms);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#wait = undefined;
  }

  /** There is no delay while someone has a move to make. @param {Line} line */
  #lineDelay(line) {
    if (!this.#props?.scene.bill) return 0;
    const { scene, delays = DEFAULT_DELAYS } = this.#props;
    if (effectOf(scene, line).ends) {
      return delays.hand * (momentOf(scene, line, this.shownLines) ? MOMENT_DELAYS : 1);
    }
    return boardOf(scene).lineDelay?.(line, delays, this.#pendingLines[0], scene) ?? 0;
  }

  /** The scene as it was at the latest line shown. @param {Scene} scene @returns {Scene} */
  rewound(scene) {
    if (!this.animating) return scene;
    const transfers = this.#pendingLines.flatMap((line) => line.transfers);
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
    return boardOf(scene).rewind?.(earlier, this.shownLines, this.#pendingLines) ?? earlier;
  }
}
