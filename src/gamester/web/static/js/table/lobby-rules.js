// The host's form for the next match's rules. It outlives its dialog, so that Start can read it.

import { say } from "../lib/i18n.js";
import { gameByName } from "../lib/page.js";
import { playersWithin } from "../lib/rule-choice.js";
import { RulesForm } from "../lib/rules-form.js";

/** @type {RulesForm | undefined} */
let form;
/** @type {TableContext} */
let context;
/** The table's rules as last seen, and then those sent that it has yet to show. @type {string[]} */
let expected = [];

/** @param {Omit<RuleChoice, "players">} rules */
const keyOf = ({ game, reading, options, party }) =>
  JSON.stringify([game, reading, options, party]);

/**
 * The form, made afresh when the rules have been changed from elsewhere.
 * @param {TableContext} latest
 * @param {(context: TableContext) => Child} dialog which shows the form
 */
export function lobbyRules(latest, dialog) {
  context = latest;
  const { game, reading, room } = context.state;
  const rules = { game, reading, options: room.changes, party: room.party };
  const place = expected.indexOf(keyOf(rules));
  expected = place < 0 ? [keyOf(rules)] : expected.slice(place);
  if (!form || (place < 0 && form.isSynced)) {
    const players = playersWithin(gameByName(game), room.seats.length);
    form = new RulesForm({ ...rules, players }, () => form?.isShown && context.open(dialog), apply);
  }
  const [current, players] = [form, playersWithin(form.game, room.seats.length)];
  // Not at once, as the page is being drawn.
  if (players !== form.choice.players) queueMicrotask(() => current.change({ players }));
  return form;
}

/** @param {RuleChoice} choice */
async function apply({ players: _, ...rules }) {
  if (keyOf(rules) === expected.at(-1)) return;
  expected.push(keyOf(rules));
  if ((await context.post("rules", rules)) !== undefined) return;
  expected = expected.slice(0, 1);
  throw new Error(say("The table has not taken these rules. Try again."));
}
