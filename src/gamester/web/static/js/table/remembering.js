// What this device keeps of a table: its line on the home page, and its results for My games.

import { dayOf, isFirstAttempt, saveAttempt } from "../daily/attempts.js";
import { send } from "../lib/http.js";
import { rememberSummary, seatsAt, summaryAt } from "../lib/known-tables.js";
import { countMatch, keepRecord } from "../my-games/history.js";
import { isShared } from "./device.js";

const MAX_NAMES = 4;
let lastSeen = "";

/** @param {TableState} state */
export const matchId = ({ room, match, game }) => ({ code: room.code, match, game });

/** Call it with every state. @param {TableState} state @param {string} token */
export function rememberProgress(state, token) {
  const { room, status, game, seat, match } = state;
  const { code } = room;
  const day = dayOf(room);
  const isOwnDevice = !isShared(room) && seatsAt(code).length === 1;
  const outcome = isOwnDevice ? room.outcome : null;
  const people = room.seats.filter(({ id, bot }) => !bot && id !== room.you);
  const others = people.slice(0, MAX_NAMES).map(({ name }) => name);
  const summary = { match, status, deal: state.view?.deal_number ?? 0, others, outcome, day };
  const seen = JSON.stringify(summary);
  if (seen === lastSeen) return;
  lastSeen = seen;
  const before = summaryAt(code);
  rememberSummary(code, summary);

  if (!outcome || seat === null) return;
  if (day && isFirstAttempt(day, code)) saveAttempt({ day, code, game, outcome });
  if (before?.match === match && before.outcome) return; // My games may since have been cleared
  const isFair = day ? isFirstAttempt(day, code) : !state.prepared;
  const id = matchId(state);
  if (isFair && !outcome.closed && countMatch({ ...id, seat, won: outcome.won, day })) {
    send(`/ui/tables/${code}/record?match=${match}`, { token }).then(
      ({ text }) => keepRecord(id, text),
      () => {}, // My games will ask the table again
    );
  }
}
