// Every key that a page stores. These are a stored format: JSON in `localStorage`, under names such as
// "gamester/FOLDER:table:ABCD". Each release keeps an example in tests/fixtures, which later ones must open.
//
// A key is a kind, or "KIND:ID" where there are many of that kind. No key holds a list that tabs add
// to: browsers do not lock `localStorage`, so one tab's write would undo another's.

import { highest, keepOurs, latest, latestWithAllSeats } from "./merge-rules.js";

/**
 * @typedef {object} KeyRule
 * @property {"tab" | "browser" | "backup"} scope one tab, this browser, or this browser and its backups
 * @property {import("./merge-rules.js").MergeRule} merge
 * @property {(value: any) => boolean} isValid a value that is not is read as missing
 */

/** @param {KeyRule["merge"]} merge @param {KeyRule["isValid"]} [isValid] @returns {KeyRule} */
const backedUp = (merge, isValid = () => true) => ({ scope: "backup", merge, isValid });
const SETTING = backedUp(keepOurs);
const FLAG = backedUp(keepOurs, (value) => value === true);
/** @type {KeyRule} */
const THIS_BROWSER = { ...SETTING, scope: "browser" };
/** @type {KeyRule} */
const THIS_TAB = { ...SETTING, scope: "tab" };

/** @param {unknown[]} values */
const areTexts = (...values) => values.every((value) => typeof value === "string");

/** @param {any} value @returns {value is MatchOutcome} */
export const isOutcome = (value) => Number.isFinite(value?.score) && typeof value.won === "boolean";

/** @param {any} table */
const isTable = ({ code, token, more = [] }) =>
  areTexts(code, token) && Array.isArray(more) && more.every((seat) => areTexts(seat?.token));

/** @param {any} match */
const isMatch = ({ code, game, match, seat, at, play = 0, own = 0 }) =>
  areTexts(code, game) && [match, seat, at].every(Number.isInteger) && [play, own].every(Number.isFinite);

/** @param {any} totals */
const areTotals = (totals) =>
  Object.values(totals).every((total) => [total?.matches, total?.wins].every((n) => Number.isInteger(n) && n >= 0));

/** @param {any} attempt */
const isAttempt = ({ day, code, game, outcome }) =>
  /^\d{4}-\d\d-\d\d$/.test(day) &&
  !Number.isNaN(Date.parse(day)) &&
  areTexts(code, game) &&
  (outcome === undefined || isOutcome(outcome));

/** @param {unknown} scores */
const areScores = (scores) => Array.isArray(scores) && scores.every(Number.isInteger);

/** @param {any} attempt */
const isChallenge = ({ id, code, game, player, at, outcome }) =>
  areTexts(id, code, game) &&
  [player, at].every(Number.isInteger) &&
  (outcome === undefined || (isOutcome(outcome) && areScores(outcome.by_deal ?? [])));

// Finished beats ended early, which beats begun. Then the first begun counts.
const firstAttempt = highest(({ outcome, at }) => [!!outcome && !outcome.closed, !!outcome, -at]);

const PUZZLE_RESULTS = ["missed", "solved", "first-try"];

/** By kind. @type {Record<string, KeyRule>} */
export const KEYS = {
  name: SETTING,
  avatar: SETTING,
  language: SETTING,
  muted: SETTING,
  "four-colours": SETTING,
  "play-cards-for-me": SETTING,
  "has-skipped": SETTING,
  "pad-setup": SETTING,

  // By a table's code.
  table: backedUp(latestWithAllSeats, isTable),
  summary: backedUp(highest(({ match, status, deal, outcome }) => [match, status === "over", deal, !!outcome])),
  pad: backedUp(latest, ({ code, token, players }) => areTexts(code, token) && Array.isArray(players)),
  // By "CODE/…", for one deal.
  draft: backedUp(latest),

  // My games, by "CODE/MATCH/GAME".
  match: backedUp(
    highest(({ own, pending, play, feat, at }) => [own !== undefined, !pending, play !== undefined, feat, -at]),
    isMatch,
  ),
  helped: FLAG,
  unreviewed: backedUp(latest, ({ text }) => areTexts(text)),
  // By a time, the totals of the matches before it that 1.1.0 kept no list of.
  "matches-before": backedUp(highest(() => []), areTotals),

  // By the day.
  day: backedUp(firstAttempt, isAttempt),
  // By the challenge's id, and by "ID/PLAYER".
  challenge: backedUp(firstAttempt, isChallenge),
  "challenge-result": backedUp(latest, ({ name, player, scores }) => areTexts(name) && Number.isInteger(player) && areScores(scores)),
  // By the puzzle.
  "puzzle-result": backedUp(highest((result) => [PUZZLE_RESULTS.indexOf(result)]), areTexts),
  // The last day whose puzzle was solved.
  "puzzle-day": backedUp(highest((day) => [Date.parse(day)]), areTexts),
  // By the game.
  lesson: backedUp(latest, ({ answers }) => Array.isArray(answers)),
  learnt: FLAG,

  "seat-request": THIS_BROWSER,
  "latest-tables": THIS_BROWSER,
  "home-screen-offered": THIS_BROWSER,

  seat: THIS_TAB,
  "after-lesson": THIS_TAB,
  checked: THIS_TAB,
  "chip-value": THIS_TAB,
  correction: THIS_TAB,
  puzzle: THIS_TAB,
  record: THIS_TAB,
  setup: THIS_TAB,
  "table-lesson": THIS_TAB,
};

/** @param {string} name @returns {[kind: string, id: string]} */
export function splitName(name) {
  const [kind] = name.split(":", 1);
  return [kind, name.slice(kind.length + 1)];
}

/** @param {string} name @returns {KeyRule | undefined} */
export function ruleOf(name) {
  const [kind] = splitName(name);
  return Object.hasOwn(KEYS, kind) ? KEYS[kind] : undefined;
}

/** @param {string} name */
export const isSetting = (name) => ruleOf(name) === SETTING;

/** @param {string} name @param {unknown} value */
export const isValid = (name, value) => value != null && Boolean(ruleOf(name)?.isValid(value));
