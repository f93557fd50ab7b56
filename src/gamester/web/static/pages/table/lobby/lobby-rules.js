// The host's form for the next match's rules. It outlives its dialog, so that Start can read it.

import { say } from "../../../lib/i18n.js";
import { gameByName } from "../../../lib/page.js";
import { playersWithin } from "../../../shared/rules/rule-choice.js";
import { RulesForm } from "../../../shared/rules/rules-form.js";
import { currentContext, table } from "../core/state.js";

/** @param {Omit<RuleChoice, "players">} rules */
const keyOf = ({ game, reading, options, party }) =>
  JSON.stringify([game, reading, options, party]);

/**
 * The form, made afresh when the rules have been changed from elsewhere.
 * @param {TableContext} context
 * @param {Draw} dialog which shows the form
 */
export function lobbyRules({ state: { game, reading, room }, open }, dialog) {
  const { lobby } = table;
  const rules = { game, reading, options: room.changes, party: room.party };
  const place = lobby.expected.indexOf(keyOf(rules));
  lobby.expected = place < 0 ? [keyOf(rules)] : lobby.expected.slice(place);
  if (!lobby.form || (place < 0 && lobby.form.isSynced)) {
    const players = playersWithin(gameByName(game), room.seats.length);
    lobby.form = new RulesForm({ ...rules, players }, () => lobby.form?.isShown && open(dialog), apply);
  }
  const { form } = lobby;
  const players = playersWithin(form.game, room.seats.length);
  // Not at once, as the page is being drawn.
  if (players !== form.choice.players) queueMicrotask(() => form.change({ players }));
  return form;
}

/** @param {RuleChoice} choice */
async function apply({ players: _, ...rules }) {
  const { lobby } = table;
  if (keyOf(rules) === lobby.expected.at(-1)) return;
  lobby.expected.push(keyOf(rules));
  if ((await currentContext().post("rules", rules)) !== undefined) return;
  lobby.expected = lobby.expected.slice(0, 1);
  throw new Error(say("The table has not taken these rules. Try again."));
}
