// The rules of this table, with its own reading and house rules.

import { boardOf } from "../../families/boards.js";
import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { plural, say } from "../lib/i18n.js";
import { href } from "../lib/platform.js";
import {
  changedRules,
  differingFrom,
  playersWithin,
  queryOf,
  readingOf,
  summaryOf,
} from "../lib/rule-choice.js";
import { dialog } from "../lib/widgets.js";

/** With what a short match has changed, as well as the host. @param {TableContext} context @returns {RuleChoice} */
const rulesOf = ({ state, game }) => ({
  game: game.name,
  reading: state.reading,
  players: playersWithin(game, state.room.seats.length),
  options: differingFrom(readingOf(game, state.reading), state.options),
});

/** @param {TableContext} context */
export function rulesDialog(context) {
  const { state, game, briefing, open } = context;
  return dialog(
    say("Rules"),
    () => open(null),
    h("p.summary", null, richText(summaryOf(game, state.reading))),
    ruleTags(context),
    h(
      "a",
      { href: href(`/rules/${game.name}${queryOf(rulesOf(context))}`), target: "_blank" },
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
              style === "term" ? h("b", null, richText(text)) : richText(text),
            ),
          ),
        ),
      ),
    ),
  );
}

/** The reading, the length and any house rules, in brief. @param {TableContext} context */
export function ruleTags({ state, game }) {
  const { deals: _, ...changes } = state.room.changes;
  const deals = Number(state.options.deals);
  const target = Number(state.options.target ?? Infinity);
  const length = boardOf(game).dealCount(deals);
  const all = [
    readingOf(game, state.reading).title,
    target < Infinity && plural("to {n} point", "to {n} points", target),
    deals < target && length,
    ...changedRules(game, changes),
  ];
  return h(
    "ul.terms",
    null,
    all.map((term) => term && h("li", null, richText(term))),
  );
}
