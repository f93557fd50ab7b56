// The form for one deal: the next, or an earlier one that is being corrected.

import { h } from "../../lib/dom.js";
import { form } from "../../ui/widgets.js";
import { outcomeFields, shownOutcome } from "./fields.js";

/** @typedef {import("../../shared/saved/stored-pads.js").DealDraft} DealDraft */

export class DealForm {
  #problem = "";
  #saving = false;
  #keep;
  #onSaved;

  /** @param {(draft: DealDraft) => void} keep stores each change @param {() => void} onSaved */
  constructor(keep, onSaved) {
    this.#keep = keep;
    this.#onSaved = onSaved;
  }

  /** @param {PadContext} context @param {PadField[]} fields @param {DealDraft} draft @param {string} label of the button */
  draw(context, fields, draft, label) {
    /** @param {Outcome} outcome */
    const edit = (outcome) => {
      if (this.#saving) return context.redraw();
      this.#problem = "";
      this.#keep({ id: draft.id, outcome });
      context.redraw();
    };
    return form(
      "form.deal-form",
      () => this.#save(context, fields, draft),
      h(
        "div.deal-fields",
        { "aria-busy": this.#saving },
        outcomeFields(fields, draft.outcome, context.pad.players, edit),
      ),
      h(
        "div.save-deal",
        null,
        this.#problem && h("p.refusal", { role: "alert" }, this.#problem),
        h("button.button.main.wide", { "aria-disabled": this.#saving }, label),
      ),
    );
  }

  /** @param {PadContext} context @param {PadField[]} fields @param {DealDraft} draft */
  async #save({ pad, change, redraw }, fields, draft) {
    if (this.#saving) return;
    this.#saving = true;
    this.#problem = "";
    this.#keep(draft); // so that another try has the same id
    redraw();
    try {
      const outcome = shownOutcome(fields, draft.outcome, pad.players);
      await change("enter", { id: draft.id, version: pad.version, outcome });
      this.#onSaved();
    } catch (error) {
      this.#problem = /** @type {Error} */ (error).message;
    }
    this.#saving = false;
    redraw();
  }
}
