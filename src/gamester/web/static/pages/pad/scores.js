// A pad's running totals, and its deals so far.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { chips, formatSigned, say } from "../../lib/i18n.js";
import { keepFitted } from "../../ui/fit.js";
import { button, dataTable, verbatim } from "../../ui/widgets.js";
import { numberOf, openDeal, setRemoved } from "./deal-dialog.js";

const MANY_PLAYERS = 12;

/** @param {string} label @param {Child[]} heads @param {Child} rows */
const table = (label, heads, rows) =>
  h(
    "div.pad-table",
    { tabindex: 0, role: "group", "aria-label": label, mounted: keepFitted },
    dataTable(heads, rows),
  );

/** @param {PadState} pad */
export function totals({ players, balances, points, pot, bill, next, winners, status }) {
  const rows = players.map((name, seat) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        winners.includes(seat) && icon("crown"),
        verbatim(name),
        next?.dealer === seat && [" ", h("small", null, next.role)],
      ),
      bill && h("td.last-gain", null, formatSigned(bill.gains[seat])),
      points && h("td", null, points[seat]),
      h("td.balance", null, formatSigned(balances[seat])),
    ),
  );
  const heads = [say("Player"), bill && say("Last deal"), points && say("Points"), say("Chips")];
  return h(
    "section.paper.panel.pad-totals",
    { classes: { many: players.length > MANY_PLAYERS } },
    status && h("h2", null, status),
    table(say("Running totals"), heads, rows),
    pot > 0 && h("p.pad-pot", null, say("In the pot: {chips}", { chips: chips(pot) })),
  );
}

/** The latest first. @param {PadContext} context */
export function dealsSoFar(context) {
  const { deals, players, host } = context.pad;
  const label = say("The deals so far");
  const rows = deals.map((deal) => (deal.removed ? removedRow : dealRow)(context, deal));
  return (
    deals.length > 0 &&
    h(
      "section.paper.panel.pad-deals",
      { classes: { many: players.length > MANY_PLAYERS } },
      h("h2", null, label),
      host && h("p.about", null, say("Tap a deal to see its bill, correct it or remove it.")),
      table(label, [say("Deal"), ...players.map(verbatim)], rows.reverse()),
    )
  );
}

/** @param {PadContext} context @param {PadDeal} deal */
function dealRow(context, { id, gains, problem, void: isVoid }) {
  const number = numberOf(context.pad.deals, id);
  const named = { "aria-label": say("Deal {number}", { number }), "aria-haspopup": "dialog" };
  return h(
    "tr.pad-deal",
    { key: id, onclick: () => openDeal(context, id) },
    h(
      "th",
      { scope: "row" },
      h("button.button", { type: "button", ...named }, number),
      isVoid && h("small", null, say("void")),
    ),
    gains?.map((gain) => h("td", null, formatSigned(gain))) ??
      h("td.uncounted", { colspan: context.pad.players.length }, problem),
  );
}

/** @param {PadContext} context @param {PadDeal} deal */
const removedRow = (context, { id }) =>
  context.pad.host &&
  h(
    "tr",
    { key: id },
    h(
      "td.uncounted",
      { colspan: context.pad.players.length + 1 },
      say("A removed deal."),
      " ",
      button(say("Put it back"), () => setRemoved(context, id, false)),
    ),
  );

/** @param {PadContext} context */
export function uncountedNotice(context) {
  const { deals, host } = context.pad;
  const first = deals.find(({ problem }) => problem);
  if (!first) return null;
  const number = numberOf(deals, first.id);
  return h(
    "div.paper.notice.stack",
    { role: "alert" },
    h("p", null, h("b", null, say("Deal {number}", { number })), ". ", first.problem),
    h("p", null, say("It and any later deals are kept, but do not count for now.")),
    host && button(say("Open that deal"), () => openDeal(context, first.id)),
  );
}
