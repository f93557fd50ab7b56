// Version 1.1.0 kept lists under single keys. Browsers and backups still hold them.

import { isValid } from "./keys.js";

/** @typedef {[name: string, value: any]} NamedValue */
/** @typedef {(name: string) => any} ReadValue */

/** @param {unknown} value @returns {any[]} */
const listOf = (value) => (Array.isArray(value) ? value.filter(Boolean) : []);

/** @param {string} kind @returns {(stored: any) => NamedValue[]} */
const byKey = (kind) => (stored) => Object.entries(stored).map(([id, value]) => [`${kind}:${id}`, value]);

/** @param {string} kind @param {string} field @returns {(stored: any) => NamedValue[]} */
const byField = (kind, field) => (stored) => listOf(stored).map((item) => [`${kind}:${item[field]}`, item]);

/** @param {string} kind @returns {(stored: any) => NamedValue[]} */
const asFlags = (kind) => (stored) => listOf(stored).map((id) => [`${kind}:${id}`, true]);

/** Each comes before any other that it reads. @type {Record<string, (stored: any, read: ReadValue) => NamedValue[]>} */
const CONVERTERS = {
  tables: byField("table", "code"),
  pads: byField("pad", "code"),
  "table-summaries-1": byKey("summary"),
  drafts: (stored) => listOf(stored).map(({ key, drafts }) => [`draft:${key}`, { drafts, at: 0 }]),
  "older-matches-1"(totals, read) {
    const times = listOf(read("matches-1")).map(({ at }) => at).filter(Number.isInteger);
    return Object.keys(totals).length ? [[`matches-before:${times.length && Math.min(...times)}`, totals]] : [];
  },
  "matches-1"(matches, read) {
    const days = new Map(listOf(read("daily-1")).map(({ code, game, day }) => [`${code}/1/${game}`, day]));
    return listOf(matches).map((match) => {
      const id = `${match.code}/${match.match}/${match.game}`;
      return [`match:${id}`, { ...match, day: days.get(id) }];
    });
  },
  "helped-1": asFlags("helped"),
  "unreviewed-1": (stored) => listOf(stored).map(({ id, text }) => [`unreviewed:${id}`, { text, at: 0 }]),
  "daily-1": byField("day", "day"),
  puzzles: byKey("puzzle-result"),
  lesson: ({ game, ...place }) => [[`lesson:${game}`, place]],
  learnt: asFlags("learnt"),
};

export const OLD_NAMES = Object.keys(CONVERTERS);

/** A stored value as today's keys, without whatever is damaged. @param {string} name @param {ReadValue} read @returns {NamedValue[]} */
export function upgraded(name, read) {
  const stored = read(name);
  if (stored == null) return [];
  /** @type {NamedValue[]} */
  const values = OLD_NAMES.includes(name) ? CONVERTERS[name](stored, read) : [[name, stored]];
  return values.filter((each) => isValid(...each));
}
