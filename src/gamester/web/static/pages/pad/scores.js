// A pad's running totals, and its deals so far.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { chips, formatSigned, say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { changedRules, readingOf } from "../../shared/rules/rule-choice.js";
import { keepFitted } from "../../ui/fit.js";
import { button, dataTable, verbatim } from "../../ui/widgets.js";
import { openDeal, putBack } from "./deal-dialog.js";
import { currentLineup, everyone, numberOf } from "./lineups.js";

const MANY_PLAYERS = 12;

/** @param {string} label @param {Child} tables */
const scrolling = (label, tables) =>
  h("div.pad-table", { tabindex: 0, role: "group", "aria-label": label, mounted: keepFitted }, tables);

/** @param {PadState} pad @param {number} person */
function roleOf(pad, person) {
  const seat = currentLineup(pad).people.indexOf(person);
  if (seat >= 0) return pad.next?.dealer === seat && pad.next.role;
  return pad.chairs.includes(person) ? say("sits out") : say("has left");
}

/** @param {PadState} pad */
export function totals(pad) {
  const { labels, balances, points, pot, end } = pad;
  const last = pad.deals.filter(({ gains }) => gains).at(-1);
  /** @param {number} person */
  const lastGain = (person) => last?.gains?.[pad.lineups[last.lineup].people.indexOf(person)];
  const rows = everyone(pad).map((person) => {
    const [role, gain] = [roleOf(pad, person), lastGain(person)];
    return h(
      "tr",
      { key: person, classes: { idle: !currentLineup(pad).people.includes(person) } },
      h(
        "th",
        { scope: "row" },
        end?.winners.includes(person) && icon("crown"),
        verbatim(labels[person]),
        role && [" ", h("small", null, role)],
      ),
      last && h("td.last-gain", null, gain !== undefined && formatSigned(gain)),
      points && h("td", null, points[person] ?? (currentLineup(pad).people.includes(person) && 0)),
      h("td.balance", null, formatSigned(balances[person])),
    );
  });
  const heads = [say("Player"), last && say("Last deal"), points && say("Points"), say("Chips")];
  return h(
    "section.paper.panel.pad-totals",
    { classes: { many: rows.length > MANY_PLAYERS } },
    end && h("h2", null, end.status),
    scrolling(say("Running totals"), dataTable(heads, rows)),
    pot > 0 && h("p.pad-pot", null, say("In the pot: {chips}", { chips: chips(pot) })),
  );
}

/** The latest first, under a new heading wherever the players or the rules changed. @param {PadContext} context */
export function dealsSoFar(context) {
  const { deals, lineups, host } = context.pad;
  const label = say("The deals so far");
  return (
    deals.length > 0 &&
    h(
      "section.paper.panel.pad-deals",
      { key: deals.at(-1)?.id }, // or scroll anchoring would keep a new deal out of sight
      h("h2", null, label),
      host && h("p.about", null, say("Choose a deal to see its bill or correct it.")),
      scrolling(label, lineups.map((lineup, place) => lineupTable(context, lineup, place)).reverse()),
    )
  );
}

/** @param {PadContext} context @param {PadLineup} lineup @param {number} place */
function lineupTable(context, { people, rules, refunds }, place) {
  const { deals, lineups, labels, host } = context.pad;
  const own = deals.filter((deal) => deal.lineup === place && (host || !deal.removed));
  const rows = own.map((deal) => (deal.removed ? removedRow : dealRow)(context, deal, people.length));
  if (refunds) {
    rows.push(h("tr.pad-refund", null, h("th", { scope: "row" }, h("small", null, say("pot back"))), gainCells(refunds)));
  }
  const game = gameByName(rules.game);
  const reading = rules.reading === game.readings[0].name ? [] : [readingOf(game, rules.reading).title];
  const caption = lineups.length > 1 ? [game.title, ...reading, ...changedRules(game, rules.options)].join(" · ") : "";
  const heads = [say("Deal"), ...people.map((person) => verbatim(labels[person]))];
  return rows.length > 0 && dataTable(heads, rows.reverse(), caption);
}

/** @param {number[]} gains */
const gainCells = (gains) => gains.map((gain) => h("td", null, formatSigned(gain)));

/** @param {PadContext} context @param {PadDeal} deal @param {number} seats */
function dealRow(context, { id, gains, problem, annulled, void: isVoid }, seats) {
  const number = numberOf(context.pad.deals, id);
  const named = { "aria-label": say("Deal {number}", { number }), "aria-haspopup": "dialog" };
  return h(
    "tr.pad-deal",
    { key: id, onclick: () => openDeal(context, { id }) },
    h(
      "th",
      { scope: "row" },
      h("button.button", { type: "button", ...named }, number),
      isVoid && h("small", null, say("void")),
    ),
    gains && !annulled
      ? gainCells(gains)
      : h("td.uncounted", { colspan: seats }, problem ?? say("Annulled: nobody pays.")),
  );
}

/** @param {PadContext} context @param {PadDeal} deal @param {number} seats */
const removedRow = (context, { id }, seats) =>
  h(
    "tr",
    { key: id },
    h("td.uncounted", { colspan: seats + 1 }, say("A removed deal."), " ", button(say("Put it back"), () => putBack(context, id))),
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
    host && button(say("Open that deal"), () => openDeal(context, { id: first.id })),
  );
}
