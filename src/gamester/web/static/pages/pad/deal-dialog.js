// An earlier deal: its bill, and for the pad's keeper the means to correct it or add one beside it.

import { bill } from "../../board/bill.js";
import { h } from "../../lib/dom.js";
import { randomId, send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { loadValue, saveValue } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { button, dialog, field, select } from "../../ui/widgets.js";
import { proposeCorrection } from "./correction.js";
import { DealForm } from "./deal-form.js";
import { numberOf } from "./lineups.js";
import { correctLineup } from "./rules-dialogs.js";

/** A forgotten deal has the id of its neighbour. @typedef {import("./deal-form.js").DealDraft & {before?: string, after?: string}} Correction */

/** The correction that this tab has begun. @param {string} code @returns {Correction | undefined} */
export const correction = (code) => loadValue(`correction:${code}`);

/** @param {Error} error */
const showError = (error) => toast(error.message);

/** @param {PadContext} context @param {string} id */
export const putBack = (context, id) =>
  proposeCorrection(context, say("Put it back"), "remove", { id, removed: false }).catch(showError);

/** @param {PadContext} context @param {Omit<Correction, "outcome">} opened */
export function openDeal(context, opened) {
  const { code, open, redraw } = context;
  const neighbour = opened.before ?? opened.after;
  const id = neighbour ?? opened.id;
  /** @type {{outcome: Outcome, bill: Bill | null, form: PadForm | null} | undefined} */
  let details;
  let failure = "";
  let loadedFor = "";
  let isOpen = true;

  /** @param {Correction | null} draft */
  const keep = (draft) => saveValue(`correction:${code}`, draft);
  const begun = () => (correction(code)?.id === opened.id ? correction(code) : undefined);
  function forget() {
    isOpen = false;
    keep(null);
  }
  function close() {
    if (!isOpen) return;
    forget();
    open(null);
  }
  /** @param {string} title @param {string} action @param {object} body */
  const propose = (title, action, body) => proposeCorrection(context, title, action, body, forget);
  const saveLabel = neighbour ? say("Add the deal") : say("Save the correction");
  const dealForm = new DealForm(keep, (draft) => propose(saveLabel, "enter", draft), redraw);

  /** Again whenever the pad or the dealer changes, since the bill and the form may have. @param {number} version */
  async function loadIfChanged(version) {
    const query = new URLSearchParams({ id });
    if (opened.after) query.set("side", "after");
    if (begun()?.dealer !== undefined) query.set("dealer", String(begun()?.dealer));
    const wanted = `${version} ${query}`;
    if (wanted === loadedFor) return;
    loadedFor = wanted;
    try {
      const answer = await send(`/ui/tables/${code}/pad/deal?${query}`);
      if (wanted === loadedFor) [details, failure] = [answer, ""];
    } catch (error) {
      failure = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @param {PadForm} form @param {Outcome} outcome */
  function editor(form, outcome) {
    const draft = begun() ?? { ...opened, outcome };
    const dealer = draft.dealer ?? form.dealer;
    const seats = form.players.map((label, value) => ({ value, label }));
    /** @param {number} seat */
    const choose = (seat) => {
      keep({ ...draft, dealer: seat });
      redraw();
    };
    return [field(say("Who dealt"), select(seats, dealer, choose)), dealForm.draw(form, { ...draft, dealer }, saveLabel)];
  }

  /** @param {PadContext} now @param {PadDeal} deal */
  function otherCorrections(now, { annulled }) {
    /** @param {string} label @param {string} action @param {object} body */
    const act = (label, action, body) => button(label, () => propose(label, action, { id, ...body }).catch(showError));
    /** @param {string} label @param {() => void} openNext */
    const next = (label, openNext) =>
      button(label, () => {
        forget();
        openNext();
      });
    return h(
      "details.other-corrections",
      null,
      h("summary", null, say("Other corrections")),
      h(
        "div.stack",
        null,
        !annulled && act(say("Annul this deal"), "enter", { annulled: true }),
        act(say("Remove this deal"), "remove", { removed: true }),
        h("p.about", null, say("Annul a deal that was dealt but does not count. Remove one that never happened.")),
        next(say("Add a forgotten deal before it"), () => openDeal(now, { id: randomId(), before: id })),
        next(say("Add a forgotten deal after it"), () => openDeal(now, { id: randomId(), after: id })),
        next(say("Correct its players or rules"), () => correctLineup(now, id)),
      ),
    );
  }

  /** @param {PadContext} now @param {PadDeal} deal */
  function content(now, deal) {
    if (!details) return h("p", { role: "status" }, failure || say("Working it out…"));
    const { outcome, form } = details;
    if (neighbour) return form ? editor(form, {}) : h("p.refusal", null, deal.problem);
    return [
      form && h("p.about", null, form.title),
      deal.problem && h("p.refusal", null, deal.problem),
      deal.annulled ? h("p", null, say("Annulled: nobody pays.")) : details.bill && bill(details.bill),
      now.pad.host && [form && editor(form, outcome), otherCorrections(now, deal)],
    ];
  }

  open((now) => {
    const number = numberOf(now.pad.deals, id);
    const deal = now.pad.deals.find((each) => each.id === id);
    if (!number) forget(); // it has been removed, here or in another tab
    if (!isOpen || !deal) return null;
    loadIfChanged(now.pad.version);
    const title = neighbour
      ? say("Forgotten deal {number}", { number: opened.after ? number + 1 : number })
      : say("Deal {number}", { number });
    return dialog(title, close, content(now, deal));
  });
}
