// The rules of this table, with its own reading and house rules.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { href } from "../../../lib/platform.js";
import {
  differingFrom,
  playersWithin,
  queryOf,
  readingOf,
} from "../../../shared/rules/rule-choice.js";
import { shortRules } from "../../../shared/short-rules/short-rules.js";
import { richText } from "../../../ui/rich-text.js";
import { dialog } from "../../../ui/widgets.js";
import { ruleTags } from "../common/settings.js";
import { draw } from "../core/draw.js";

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
    shortRules(game, state, draw),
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
