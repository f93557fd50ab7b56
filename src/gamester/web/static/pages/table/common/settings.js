// This table's rules in brief, and what its host may change at any time.

import { boardOf } from "../../../board/family.js";
import { h } from "../../../lib/dom.js";
import { plural, say } from "../../../lib/i18n.js";
import { readingLabels } from "../../../shared/rules/rule-choice.js";
import { paceField } from "../../../shared/rules/rules-form.js";
import { richText } from "../../../ui/rich-text.js";
import { toggle } from "../../../ui/widgets.js";

/** The reading, the length and any house rules, in brief. @param {TableContext} context */
export function ruleTags({ state, game }) {
  const { deals: _, ...changes } = state.room.changes;
  const deals = Number(state.options.deals);
  const target = Number(state.options.target ?? Infinity);
  const length = boardOf(game).dealCount(deals);
  const [title, ...houseRules] = readingLabels(game, state.reading, changes);
  const all = [
    title,
    target < Infinity && plural("to {n} point", "to {n} points", target),
    deals < target && length,
    ...houseRules,
  ];
  return h(
    "ul.terms",
    null,
    all.map((term) => term && h("li", null, richText(term))),
  );
}

/** @param {TableContext} context */
export function tableSettings(context) {
  const {
    state: { room },
    game,
    post,
  } = context;
  return [
    // A change of pace would set a match that was left going again.
    !room.left_at && paceField(room.pace, (pace) => post("settings", { pace })),
    !room.among_bots &&
      toggle(say("Allow hints"), room.hints, (hints) => post("settings", { hints })),
    boardOf(game).settings?.(context),
  ];
}
