// An earlier deal: its bill, and for the pad's keeper the means to correct or remove it.

import { bill } from "../../board/bill.js";
import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { loadValue, saveValue } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { button, dialog } from "../../ui/widgets.js";
import { DealForm } from "./deal-form.js";

/** The correction that this tab has begun. @param {string} code @returns {import("../../shared/saved/stored-pads.js").DealDraft | undefined} */
export const correction = (code) => loadValue(`correction:${code}`);

/** Removed deals have no number. @param {PadDeal[]} deals @param {string} id */
export const numberOf = (deals, id) =>
  deals.filter(({ removed }) => !removed).findIndex((deal) => deal.id === id) + 1;

/** @param {PadContext} context @param {string} id @param {boolean} removed */
export const setRemoved = ({ change }, id, removed) =>
  change("remove", { id, removed }).catch((error) => toast(error.message));

/** @param {PadContext} opener @param {string} id */
export function openDeal({ code, open, redraw }, id) {
  /** @type {{outcome: Outcome, bill: Bill | null, form: PadForm | null} | undefined} */
  let details;
  let failure = "";
  let loadedVersion = 0;
  let isOpen = true;

  /** @param {object | null} draft */
  const keep = (draft) => saveValue(`correction:${code}`, draft);
  function forget() {
    isOpen = false;
    keep(null);
  }
  function close() {
    if (!isOpen) return;
    forget();
    open(null);
  }
  const dealForm = new DealForm(keep, close);

  /** Again whenever the pad changes, since this deal's bill and dealer may have. @param {number} version */
  async function load(version) {
    loadedVersion = version;
    try {
      const answer = await send(`/ui/tables/${code}/pad/deal?${new URLSearchParams({ id })}`);
      if (version === loadedVersion) [details, failure] = [answer, ""];
    } catch (error) {
      failure = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @param {PadContext} context */
  function content(context) {
    const { host, deals } = context.pad;
    const { problem } = deals.find((deal) => deal.id === id) ?? {};
    if (!details) return h("p", { role: "status" }, failure || say("Working it out…"));
    const { outcome, form } = details;
    const begun = correction(code);
    const draft = begun?.id === id ? begun : { id, outcome };
    return [
      form && h("p.about", null, form.title),
      problem && h("p.refusal", null, problem),
      details.bill && bill(details.bill),
      host && form && dealForm.draw(context, form.fields, draft, say("Save the correction")),
      host && button(say("Remove this deal"), () => setRemoved(context, id, true)),
    ];
  }

  open((context) => {
    const number = numberOf(context.pad.deals, id);
    if (!number) forget(); // it has been removed, here or in another tab
    if (!isOpen) return null;
    if (loadedVersion !== context.pad.version) load(context.pad.version);
    return dialog(say("Deal {number}", { number }), close, content(context));
  });
}
