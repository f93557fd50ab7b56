// localStorage, which holds the name, the sound setting, lessons' progress and seat tokens.

import { page } from "./page.js";

/** @param {string} name */
const keyOf = (name) => `gamester${page.prefix}:${name}`;

/** Used where a browser blocks storage. @type {Map<string, unknown>} */
const fallback = new Map();

/** @param {string} name @returns {any} */
export function loadValue(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null") ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

/** @param {string} name @param {unknown} value */
export function saveValue(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}

/** @typedef {{code: string, token: string, game: string, at: number}} KnownTable */

const MAX_TABLES = 100;

/** The latest first. @returns {KnownTable[]} */
export const knownTables = () => loadValue("tables") ?? [];

/** @param {string} code */
export const tokenFor = (code) => knownTables().find((table) => table.code === code)?.token;

/** @param {string} code @param {string} token @param {string} game */
export function rememberTable(code, token, game) {
  const others = knownTables().filter((table) => table.code !== code);
  saveValue("tables", [{ code, token, game, at: Date.now() }, ...others].slice(0, MAX_TABLES));
}

/** @param {string} code */
export function forgetTable(code) {
  saveValue(
    "tables",
    knownTables().filter((table) => table.code !== code),
  );
}
