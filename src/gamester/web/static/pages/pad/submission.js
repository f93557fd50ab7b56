// A form's request: one at a time, with its refusal shown above the button.

import { h } from "../../lib/dom.js";

export class Submission {
  problem = "";
  isBusy = false;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {() => Promise<unknown>} send what it throws is shown */
  async run(send) {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, ""];
    this.#redraw();
    try {
      await send();
    } catch (error) {
      this.problem = /** @type {Error} */ (error).message;
    }
    this.isBusy = false;
    this.#redraw();
  }

  /** @param {string} label */
  button(label) {
    return [
      this.problem && h("p.refusal", { role: "alert" }, this.problem),
      h("button.button.main.wide", { "aria-disabled": this.isBusy }, label),
    ];
  }
}
