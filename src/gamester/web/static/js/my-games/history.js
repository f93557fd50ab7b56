// The matches played on this device, in browser storage.

import { loadValue, saveValue } from "../lib/storage.js";

// A new format gets new keys.
const HISTORY = "matches-1";
const OLDER = "older-matches-1";
const RECORDS = "unreviewed-1";
const HELPED = "helped-1";
const MAX_MATCHES = 1000;
const MAX_HELPED = 100;
const MAX_RECORDS_LENGTH = 400_000; // characters in all

/** @typedef {{code: string, match: number, game: string}} MatchId */

/** @param {MatchId} match */
const idOf = ({ code, match, game }) => `${code}/${match}/${game}`;

/** @param {unknown} stored @returns {any[]} */
const listOf = (stored) => (Array.isArray(stored) ? stored : []);

/** @param {any} each */
const isMatch = (each) =>
  [each?.code, each?.game].every((text) => typeof text === "string") &&
  [each.match, each.seat, each.at].every(Number.isInteger) &&
  (each.play === undefined || Number.isFinite(each.play));

/** Without whatever is damaged. @returns {MatchHistory} */
export function loadHistory() {
  const matches = listOf(loadValue(HISTORY)).filter(isMatch);
  const older = Object.entries(loadValue(OLDER) ?? {}).filter(([, total]) =>
    [total?.matches, total?.wins].every((count) => Number.isInteger(count) && count >= 0),
  );
  return { matches: matches.sort((a, b) => a.at - b.at), older: Object.fromEntries(older) };
}

/** A hint or a take-back: the match will have no play figure. @param {MatchId} match */
export function markHelped(match) {
  const ids = new Set([...listOf(loadValue(HELPED)), idOf(match)]);
  saveValue(HELPED, [...ids].slice(-MAX_HELPED));
}

/** @param {MatchId & {won: boolean, seat: number}} match @returns {boolean} whether it is new, and needs a review */
export function countMatch(match) {
  const { matches, older } = loadHistory();
  if (matches.some((each) => idOf(each) === idOf(match))) return false;
  const pending = !listOf(loadValue(HELPED)).includes(idOf(match));
  matches.push({ ...match, pending, at: Date.now() });
  for (const { game, won } of matches.splice(0, matches.length - MAX_MATCHES)) {
    const total = older[game] ?? { matches: 0, wins: 0 };
    older[game] = { matches: total.matches + 1, wins: total.wins + Number(Boolean(won)) };
  }
  saveValue(HISTORY, matches);
  saveValue(OLDER, older);
  return pending;
}

/** @returns {{id: string, text: string}[]} */
const storedRecords = () => listOf(loadValue(RECORDS)).filter((each) => typeof each?.text === "string");

/** Until its review, since a server's table expires. The oldest make room. @param {MatchId} match @param {string} text */
export function keepRecord(match, text) {
  if (text.length > MAX_RECORDS_LENGTH) return;
  const records = [...storedRecords(), { id: idOf(match), text }];
  while (records.reduce((sum, each) => sum + each.text.length, 0) > MAX_RECORDS_LENGTH) {
    records.shift();
  }
  saveValue(RECORDS, records);
}

/** @param {MatchId} match */
export const keptRecord = (match) => storedRecords().find(({ id }) => id === idOf(match))?.text;

/** @param {MatchId} match @param {{play?: number, inPoints?: boolean}} figure empty if there can be none */
export function saveReview(match, figure) {
  const updated = loadHistory().matches.map((each) =>
    idOf(each) === idOf(match) ? { ...each, ...figure, pending: false } : each,
  );
  saveValue(HISTORY, updated);
  saveValue(
    RECORDS,
    storedRecords().filter(({ id }) => id !== idOf(match)),
  );
}
