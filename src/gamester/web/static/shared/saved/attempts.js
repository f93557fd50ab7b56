// Each day's first attempt, in browser storage, and the run of days. A day is "2030-01-31".

import { plural } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { loadValue, saveValue, store } from "../../lib/storage.js";

const DAY_MS = 24 * 3600 * 1000;

/** @param {number} time */
const utcDay = (time) => new Date(time).toISOString().slice(0, 10);

/** By this device's clock and time zone. */
export const today = () => utcDay(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** @param {string} day */
const dayBefore = (day) => utcDay(Date.parse(day) - DAY_MS);

/** @param {string} day */
export const formatDay = (day) =>
  new Intl.DateTimeFormat(page.language, { day: "numeric", month: "long", timeZone: "UTC" }).format(
    Date.parse(day),
  );

/** @param {number} days */
export const daysInARow = (days) => plural("{n} day in a row", "{n} days in a row", days);

/** The day whose deals a table has, if it is such a table. @param {Room} room */
export const dayOf = ({ purpose }) => /^daily (.+)/.exec(purpose)?.[1];

/** @returns {DailyAttempt[]} */
export const attempts = () => store.loadAll("day").map(([, attempt]) => attempt);

/** @param {string} day @returns {DailyAttempt | undefined} */
export const attemptOn = (day) => loadValue(`day:${day}`);

/** Whether this table is the one that counts for that day. @param {string} day @param {string} code */
export const isFirstAttempt = (day, code) => attemptOn(day)?.code === code;

/** Does nothing if another table is that day's first. @param {DailyAttempt} attempt */
export function saveAttempt(attempt) {
  const first = attemptOn(attempt.day) ?? { ...attempt, at: Date.now() };
  if (first.code === attempt.code) saveValue(`day:${attempt.day}`, { ...first, ...attempt });
}

/** @param {DailyAttempt | undefined} attempt */
const isFinished = (attempt) => Boolean(attempt?.outcome && !attempt.outcome.closed);

/** Days in a row with the deals played to the end, up to this one. @param {string} last */
function runUpTo(last) {
  let run = 0;
  for (let day = last; isFinished(attemptOn(day)); day = dayBefore(day)) run++;
  return run;
}

/** It lasts until today is missed. */
export const currentRun = () => runUpTo(today()) || runUpTo(dayBefore(today()));

export function longestRun() {
  const days = attempts().filter(isFinished).map(({ day }) => day);
  const followed = new Set(days.map(dayBefore));
  return Math.max(0, ...days.filter((day) => !followed.has(day)).map(runUpTo));
}
