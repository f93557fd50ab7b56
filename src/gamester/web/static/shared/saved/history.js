// The matches played on this device, in browser storage.

import { keepLatest, loadValue, saveValue, store } from "../../lib/storage.js";
import { attemptOn } from "./attempts.js";
import { distinctMatches } from "./counting.js";

// Copies of records, which My games can also ask their tables for.
const MAX_RECORDS = 20;
const MAX_RECORD_LENGTH = 40_000;

/** @typedef {{code: string, match: number, game: string}} MatchId */

/** @param {MatchId} match */
const idOf = ({ code, match, game }) => `${code}/${match}/${game}`;

/** @returns {MatchHistory} */
export function loadHistory() {
  const stored = store.loadAll("match").map(([, match]) => match);
  return {
    matches: distinctMatches(stored, (day) => attemptOn(day)?.code),
    totalsBefore: store.loadAll("matches-before").map(([time, totals]) => [Number(time), totals]),
  };
}

/** All that My games shows. The tables stay. */
export function clearHistory() {
  for (const kind of ["match", "matches-before", "unreviewed", "day", "puzzle-result"]) {
    for (const id of store.ids(kind)) saveValue(`${kind}:${id}`, null);
  }
}

/** A hint or a take-back: the match will have no play figure. @param {MatchId} match */
export const markHelped = (match) => saveValue(`helped:${idOf(match)}`, true);

/** @param {MatchId & {won: boolean, seat: number, day?: string}} match @returns {boolean} whether it is new, and needs a review */
export function countMatch(match) {
  const id = idOf(match);
  if (loadValue(`match:${id}`)) return false;
  const pending = !loadValue(`helped:${id}`);
  saveValue(`match:${id}`, { ...match, pending, at: Date.now() });
  saveValue(`helped:${id}`, null);
  return pending;
}

/** Until its review, since its table may be deleted. The oldest make room. @param {MatchId} match @param {string} text */
export function keepRecord(match, text) {
  if (text.length > MAX_RECORD_LENGTH) return;
  keepLatest("unreviewed", MAX_RECORDS - 1);
  saveValue(`unreviewed:${idOf(match)}`, { text, at: Date.now() });
}

/** @param {MatchId} match @returns {string | undefined} */
export const keptRecord = (match) => loadValue(`unreviewed:${idOf(match)}`)?.text;

/** @param {MatchId} match @param {{play?: number, inPoints?: boolean}} figure empty if there can be none */
export function saveReview(match, figure) {
  const id = idOf(match);
  const stored = loadValue(`match:${id}`); // My games may have been cleared meanwhile
  if (stored) saveValue(`match:${id}`, { ...stored, ...figure, pending: false });
  saveValue(`unreviewed:${id}`, null);
}
