// Each day's first attempt, in browser storage, and the run of days. A day is "2030-01-31".

import { plural } from "../lib/i18n.js";
import { isOutcome } from "../lib/outcome.js";
import { page } from "../lib/page.js";
import { loadValue, saveValue } from "../lib/storage.js";

const KEY = "daily-1"; // a new format gets a new key
const MAX_ATTEMPTS = 2000;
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

/** @param {any} day */
const isDay = (day) => /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));

/** @param {any} each */
const isAttempt = (each) =>
  isDay(each?.day) &&
  typeof each.code === "string" &&
  typeof each.game === "string" &&
  (each.outcome === undefined || isOutcome(each.outcome));

/** The latest first. @returns {DailyAttempt[]} */
export function attempts() {
  const stored = loadValue(KEY);
  return Array.isArray(stored) ? stored.filter(isAttempt) : [];
}

/** @param {string} day */
export const attemptOn = (day) => attempts().find((each) => each.day === day);

/** Whether this table is the one that counts for that day. @param {string} day @param {string} code */
export const isFirstAttempt = (day, code) => attemptOn(day)?.code === code;

/** Does nothing if another table is that day's first. @param {DailyAttempt} attempt */
export function saveAttempt(attempt) {
  if (attemptOn(attempt.day) && !isFirstAttempt(attempt.day, attempt.code)) return;
  const all = [attempt, ...attempts().filter(({ day }) => day !== attempt.day)];
  saveValue(KEY, all.sort((a, b) => b.day.localeCompare(a.day)).slice(0, MAX_ATTEMPTS));
}

/** Days in a row with the deals played to the end. The current run lasts until today is missed. */
export function runOfDays() {
  const finished = attempts().filter(({ outcome }) => outcome && !outcome.closed);
  /** The length of the run up to each day. @type {Map<string, number>} */
  const runs = new Map();
  for (const day of finished.map((each) => each.day).sort()) {
    runs.set(day, (runs.get(dayBefore(day)) ?? 0) + 1);
  }
  return {
    current: runs.get(today()) ?? runs.get(dayBefore(today())) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
