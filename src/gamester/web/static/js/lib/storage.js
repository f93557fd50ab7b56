// What this browser remembers: a name, a choice of sound, and its seats.

import { page } from "./page.js";

/** @param {string} name */
const keyOf = (name) => `gamester${page.prefix}:${name}`;

/** Stands in where a browser refuses storage. @type {Map<string, unknown>} */
const thisPageOnly = new Map();

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null") ?? thisPageOnly.get(name);
  } catch {
    return thisPageOnly.get(name);
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    thisPageOnly.set(name, value);
  }
}

/** @typedef {{code: string, token: string, game: string, at: number}} KnownTable */

const MOST_TABLES = 100;

/** The latest first. @returns {KnownTable[]} */
export const knownTables = () => recall("tables") ?? [];

/** @param {string} code */
export const tokenFor = (code) => knownTables().find((table) => table.code === code)?.token;

/** @param {string} code @param {string} token @param {string} game */
export function rememberTable(code, token, game) {
  const others = knownTables().filter((table) => table.code !== code);
  remember("tables", [{ code, token, game, at: Date.now() }, ...others].slice(0, MOST_TABLES));
}

/** @param {string} code */
export function forgetTable(code) {
  remember(
    "tables",
    knownTables().filter((table) => table.code !== code),
  );
}
