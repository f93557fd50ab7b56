// What this device keeps of a table: its line on the home page, and its results for My games.

import { dayOf, isFirstAttempt, saveAttempt } from "../../../shared/saved/attempts.js";
import { challengeOf, countsForChallenge, saveChallengeOutcome } from "../../../shared/saved/challenges.js";
import { countMatch, keepRecord } from "../../../shared/saved/history.js";
import {
  rememberSeat,
  rememberSummary,
  rememberTableName,
  seatsInUse,
  summaryAt,
} from "../../../shared/saved/known-tables.js";
import { isShared, matchId, viewerOf } from "../common/room.js";
import { request } from "../core/requests.js";
import { table } from "../core/state.js";

const MAX_NAMES = 4;

table.history = { seat: "", name: "", summary: "" };

/** Notes the value, and says whether it differs from the last. @param {keyof PageState["history"]} what @param {unknown} value */
function isNew(what, value) {
  const before = table.history[what];
  table.history[what] = JSON.stringify(value);
  return table.history[what] !== before;
}

/** @type {TableFeature} */
export const historyFeature = {
  onMessage(state) {
    const { token } = table.seat;
    const { code, device, gone, name, your_name } = state.room;
    const member = viewerOf(state);
    if (token && member !== null) {
      const seat = { token, member, ...(device ? { shared: true } : { name: your_name }), ...(gone && { left: true }) };
      if (isNew("seat", [seat, state.game, state.match])) rememberSeat(code, state.game, seat);
      rememberProgress(state);
    }
    if (isNew("name", [member, name])) rememberTableName(code, name);
  },
};

/** @param {TableState} state */
function rememberProgress(state) {
  const { room, status, game, seat, match } = state;
  const { code } = room;
  const [day, challenge] = [dayOf(room), challengeOf(room)];
  const isOwnDevice = !isShared(room) && seatsInUse(code).length <= 1;
  const outcome = isOwnDevice ? room.outcome : null;
  const people = room.seats.filter(({ id, bot }) => !bot && id !== room.you);
  const others = people.slice(0, MAX_NAMES).map(({ name }) => name);
  const summary = { match, status, deal: state.view?.deal_number ?? 0, others, outcome, day, challenge };
  if (!isNew("summary", summary)) return;
  const before = summaryAt(code);
  rememberSummary(code, summary);

  if (!outcome || seat === null) return;
  if (day && isFirstAttempt(day, code)) saveAttempt({ day, code, game, outcome });
  if (challenge && countsForChallenge(room)) saveChallengeOutcome(challenge, outcome);
  if (before?.match === match && before.outcome) return; // My games may since have been cleared
  const isFair = day ? isFirstAttempt(day, code) : !state.prepared || countsForChallenge(room);
  const id = matchId(state);
  const bots = room.seats.map(({ bot }) => bot);
  if (isFair && !outcome.closed && countMatch({ ...id, seat, won: outcome.won, day }, bots, outcome.bot_played)) {
    request(`record?match=${match}`).then(
      ({ text }) => keepRecord(id, text),
      () => {}, // My games will ask the table again
    );
  }
}
