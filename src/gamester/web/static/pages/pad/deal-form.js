// The form for one deal: the next, or an earlier one that is being corrected.

import { h } from "../../lib/dom.js";
import { form } from "../../ui/widgets.js";
import { outcomeFields, shownOutcome } from "./fields.js";
import { Submission } from "./submission.js";

/** @typedef {import("../../shared/saved/stored-pads.js").DealDraft} DealDraft */

export class DealForm {
  /** It is one deal's, so a late or lost reply says nothing about the next. */
  #sent;
  #sentId = "";
  #keep;
  #save;
  #redraw;

  /**
   * @param {(draft: DealDraft) => void} keep stores each change
   * @param {(draft: DealDraft) => Promise<unknown>} save what it throws is shown
   * @param {() => void} redraw
   */
  constructor(keep, save, redraw) {
    this.#keep = keep;
    this.#save = save;
    this.#redraw = redraw;
    this.#sent = new Submission(redraw);
  }

  /** @param {PadForm} asked @param {DealDraft} draft @param {string} label of the button */
  draw({ fields, players }, draft, label) {
    if (draft.id !== this.#sentId) [this.#sent, this.#sentId] = [new Submission(this.#redraw), draft.id];
    const sent = this.#sent;
    /** @param {Outcome} outcome */
    const edit = (outcome) => {
      if (!sent.isBusy) {
        sent.problem = "";
        this.#keep({ ...draft, outcome });
      }
      this.#redraw();
    };
    const save = () => {
      this.#keep(draft); // so that another try has the same id
      sent.run(() => this.#save({ ...draft, outcome: shownOutcome(fields, draft.outcome, players) }));
    };
    return form(
      "form.deal-form",
      save,
      h("div.deal-fields", { "aria-busy": sent.isBusy }, outcomeFields(fields, draft.outcome, players, edit)),
      h("div.save-deal", null, sent.button(label)),
    );
  }
}
