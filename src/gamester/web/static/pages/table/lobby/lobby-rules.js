// The host's form for the next match's rules. It outlives its dialog, so that Start can read it.

import { gameByName } from "../../../lib/page.js";
import { playersWithin } from "../../../shared/rules/rule-choice.js";
import { RulesForm } from "../../../shared/rules/rules-form.js";
import { request } from "../core/requests.js";
import { currentContext, table } from "../core/state.js";

/** @param {Omit<RuleChoice, "players">} rules */
const keyOf = ({ game, reading, options, party }) =>
  JSON.stringify([game, reading, Object.entries(options).sort(), party]);

/** The match that the form is for. */
let formMatch = 0;

/**
 * The form, made afresh for each match, and when the rules have been changed from elsewhere.
 * @param {TableContext} context
 * @param {Draw} dialog which shows the form
 */
export function lobbyRules({ state: { game, reading, match, room }, open }, dialog) {
  const { lobby } = table;
  const rules = { game, reading, options: room.changes, party: room.party };
  const place = lobby.expected.indexOf(keyOf(rules));
  lobby.expected = place < 0 ? [keyOf(rules)] : lobby.expected.slice(place);
  if (!lobby.form || formMatch !== match || (place < 0 && lobby.form.isSynced)) {
    const players = playersWithin(gameByName(game), room.seats.length);
    const redraw = () => lobby.form?.isShown && open(dialog);
    lobby.form = new RulesForm({ ...rules, players }, redraw, (choice) => apply(choice, match));
    formMatch = match;
  }
  const { form } = lobby;
  const players = playersWithin(form.game, room.seats.length);
  // Not at once, as the page is being drawn.
  if (players !== form.choice.players) queueMicrotask(() => form.change({ players }));
  return form;
}

/** A change that comes too late for its match, or for its host, is dropped with its form. @param {RuleChoice} choice @param {number} match */
async function apply({ players: _, ...rules }, match) {
  const { lobby } = table;
  const { state } = currentContext();
  if (state.match !== match || state.status !== "lobby" || !state.host) {
    if (formMatch === match) formMatch = 0;
    return;
  }
  if (keyOf(rules) === lobby.expected.at(-1)) return;
  lobby.expected.push(keyOf(rules));
  try {
    await request("rules", rules);
  } catch (error) {
    lobby.expected = lobby.expected.slice(0, 1);
    throw error;
  }
}
