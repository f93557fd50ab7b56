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
  for (const kind of ["match", "matches-before", "unreviewed", "day", "challenge", "challenge-result", "puzzle-result"]) {
    for (const id of store.ids(kind)) saveValue(`${kind}:${id}`, null);
  }
  saveValue("puzzle-day", null);
}

/** A hint or a take-back: the match will have no figure in the trend. @param {MatchId} match */
export const markHelped = (match) => saveValue(`helped:${idOf(match)}`, true);

/**
 * A win with help counts as one over casual bots.
 * @param {(string | null)[]} bots at the table @param {boolean} helped @returns {CountedMatch["beat"]}
 */
export function levelBeaten(bots, helped) {
  if (!bots.includes("expert")) return bots.includes("casual") ? "casual" : undefined;
  return helped ? "casual" : "expert";
}

/**
 * @param {MatchId & {won: boolean, seat: number, day?: string}} match
 * @param {(string | null)[]} bots
 * @param {boolean} [botPlayed] for this person, which counts as help
 * @returns {boolean} whether it is new
 */
export function countMatch(match, bots, botPlayed) {
  const id = idOf(match);
  if (loadValue(`match:${id}`)) return false;
  const helped = Boolean(botPlayed || loadValue(`helped:${id}`));
  const beat = match.won ? levelBeaten(bots, helped) : undefined;
  saveValue(`match:${id}`, { ...match, beat, pending: !helped, at: Date.now() });
  saveValue(`helped:${id}`, null);
  return true;
}

/** Of a match that is still to be reviewed. @param {CountedMatch} match */
export const wasHelped = ({ pending, play }) => !pending && play === undefined;

/** @param {CountedMatch | undefined} match */
export const needsReview = (match) => match !== undefined && match.feat === undefined;

/** Until its review, since its table may be deleted. The oldest make room. @param {MatchId} match @param {string} text */
export function keepRecord(match, text) {
  if (text.length > MAX_RECORD_LENGTH || !needsReview(loadValue(`match:${idOf(match)}`))) return;
  keepLatest("unreviewed", MAX_RECORDS - 1);
  saveValue(`unreviewed:${idOf(match)}`, { text, at: Date.now() });
}

/** @param {MatchId} match @returns {string | undefined} */
export const keptRecord = (match) => loadValue(`unreviewed:${idOf(match)}`)?.text;

/** @param {MatchId} match @param {Review} [review] none if the record is lost @param {Partial<CountedMatch>} [more] */
export function saveReview(match, review, more) {
  const id = idOf(match);
  const stored = loadValue(`match:${id}`); // it may not count, or My games may have been cleared
  saveValue(`unreviewed:${id}`, null);
  if (!needsReview(stored)) return;
  const own = review?.reviewed && !wasHelped(stored) ? review.accounts[stored.seat]?.shares.own : undefined;
  const figure = review && own !== undefined && { own: Math.round((100 * own) / review.reviewed) / 100, inPoints: review.inPoints };
  const feat = Boolean(review?.seatsWithFeat.includes(stored.seat));
  saveValue(`match:${id}`, { ...stored, ...figure, ...more, feat, pending: false });
}
