// The rules of this table, with its own reading and house rules.

import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { changedRules, readingOf, summaryOf } from "../lib/rules-form.js";
import { sheet } from "../lib/widgets.js";
import { plural, say } from "../lib/i18n.js";

/** @param {Visit} visit */
export function rulesSheet(visit) {
  const { state, game, briefing, open } = visit;
  return sheet(
    say("Rules"),
    () => open(null),
    h("p.summary", null, prose(summaryOf(game, state.reading))),
    terms(visit),
    h(
      "a",
      { href: `${page.prefix}/rules/${game.name}?reading=${state.reading}`, target: "_blank" },
      say("The full page, with odds, history and sources"),
    ),
    briefing?.rules.map(({ title, paragraphs }) =>
      h(
        "section.passage",
        null,
        title && h("h3", null, title),
        paragraphs.map(({ bullet, spans }) =>
          h(
            "p",
            { classes: { bullet } },
            spans.map(({ text, style }) =>
              style === "term" ? h("b", null, prose(text)) : prose(text),
            ),
          ),
        ),
      ),
    ),
  );
}

/** The reading, the length and any house rules, in brief. @param {Visit} visit */
export function terms({ state, game }) {
  const { deals: _, ...changes } = state.room.changes;
  const deals = Number(state.options.deals);
  const target = Number(state.options.target ?? Infinity);
  const length =
    game.family === "minoru"
      ? plural("{n} race", "{n} races", deals)
      : plural("{n} deal", "{n} deals", deals);
  const all = [
    readingOf(game, state.reading).title,
    target < Infinity && plural("to {n} point", "to {n} points", target),
    deals < target && length,
    ...changedRules(game, changes),
  ];
  return h(
    "ul.terms",
    null,
    all.map((term) => term && h("li", null, prose(term))),
  );
}
