// What can be done with the position that a replay shows.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { valuesDialog } from "./move-values.js";
import { playDialog } from "./play-from-here.js";
import { hashToPlay } from "./play-or-show.js";
import { shareDialog } from "./share.js";

export class PositionButtons {
  /** @type {(() => Child) | null} */
  dialog = null;
  #record;
  #player;
  #redraw;

  /**
   * @param {import("../../shared/records/record.js").OpenedRecord} record
   * @param {import("./player.js").Player} player
   * @param {() => void} redraw
   */
  constructor(record, player, redraw) {
    this.#record = record;
    this.#player = player;
    this.#redraw = redraw;
  }

  /** Null at the result, or once a deal is over. @returns {ReplayPosition | null} */
  get #position() {
    const { timeline, step, side } = this.#player;
    const { deal, made } = timeline.place(step);
    const toAct = this.#record.outline.deals[deal - 1].toAct[made];
    if (toAct === undefined || step === timeline.last) return null;
    return { deal, made, side, toAct, description: timeline.describe(step) };
  }

  /** For a link: this position or, once its deal is over, that deal's beginning. */
  get #toPlay() {
    const { timeline, step, side } = this.#player;
    const { deal, made } = this.#position ?? { deal: timeline.place(step).deal, made: 0 };
    if (!this.#record.outline.deals[deal - 1].toAct.length) return null;
    return { hash: hashToPlay({ deal, made, side }), description: timeline.describe(timeline.step(deal, made)) };
  }

  /** @param {string} hash the position in a link @param {Child} download */
  view(hash, download) {
    const [record, position, redraw] = [this.#record, this.#position, this.#redraw];
    const { timeline, step } = this.#player;
    const close = () => {
      this.dialog = null;
      redraw();
    };
    /** @param {string} label @param {(() => () => Child) | null} makeDialog */
    const opener = (label, makeDialog) => {
      const onclick = () => {
        this.dialog = makeDialog?.() ?? null;
        this.#player.go(step); // pauses, and redraws
      };
      const props = { type: "button", "aria-haspopup": "dialog", disabled: !makeDialog, onclick };
      return h("button", props, label);
    };
    const place = { hash, description: timeline.describe(step) };
    return [
      opener(say("Play from here"), position && (() => playDialog(record, position, redraw, close))),
      opener(say("Values"), position && (() => valuesDialog(record, position, redraw, close))),
      opener(say("Share"), () => shareDialog(record, place, this.#toPlay, download, redraw, close)),
    ];
  }
}
