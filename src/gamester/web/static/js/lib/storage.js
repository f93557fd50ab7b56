// Browser storage, which holds the name, the sound setting, lessons' progress and seat tokens.

import { page } from "./page.js";
import { isStaticSite } from "./platform.js";

/** @param {string} name */
export const keyOf = (name) => `gamester${page.prefix}:${name}`;

/** Used where a browser blocks storage. @type {Map<string, unknown>} */
const fallback = new Map();

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** @param {string} name @param {StorageArea} [area] @returns {any} */
export function loadValue(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(keyOf(name)) ?? "null") ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

/** @param {string} name @param {unknown} value @param {StorageArea} [area] */
export function saveValue(name, value, area = "localStorage") {
  try {
    window[area].setItem(keyOf(name), JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}

/**
 * A `shared` seat is one of several that the table knows to be on this device.
 * @typedef {{token: string, member?: number, name?: string | null, shared?: boolean}} KnownSeat
 */
/**
 * A table is stored with the first seat that this device took there, and any later ones in `more`.
 * A table that is kept has a `title`.
 * @typedef {KnownSeat & {code: string, game: string, at: number, title?: string, more?: KnownSeat[]}} KnownTable
 */

// A table of the static site never expires, and this list is the only way to it.
export const MAX_TABLES = isStaticSite ? Infinity : 100;

/** The latest first. @returns {KnownTable[]} */
export const knownTables = () => loadValue("tables") ?? [];

/** @param {string} code */
const knownTable = (code) => knownTables().find((table) => table.code === code);

/** @param {string} code @returns {KnownSeat[]} */
export function seatsAt(code) {
  const table = knownTable(code);
  if (!table) return [];
  const { token, member, name, shared, more = [] } = table;
  return [{ token, member, name, shared }, ...more];
}

/** @param {string} code @param {string} game @param {KnownSeat[]} seats */
function saveSeats(code, game, [first, ...more]) {
  const title = knownTable(code)?.title;
  const saved = first ? [{ code, game, at: Date.now(), title, ...first, more }] : [];
  const all = [...saved, ...knownTables().filter((table) => table.code !== code)];
  // A week of other games must not push out a place at a kept table.
  saveValue("tables", all.filter((table, place) => place < MAX_TABLES || table.title));
}

/** @param {string} code @param {string | null} name */
export function rememberTableName(code, name) {
  const tables = knownTables();
  const table = tables.find((each) => each.code === code);
  if (!table || (table.title ?? null) === name) return;
  table.title = name ?? undefined;
  saveValue("tables", tables);
}

/** A table that has just been opened. @param {string} code @param {string} token @param {string} game */
export const rememberTable = (code, token, game) => saveSeats(code, game, [{ token }]);

/** Adds a seat, or brings one up to date. @param {string} code @param {string} game @param {KnownSeat} seat */
export function rememberSeat(code, game, seat) {
  /** @param {KnownSeat} other */
  const isSame = ({ token, member }) =>
    token === seat.token || (member !== undefined && member === seat.member);
  const updated = seatsAt(code).map((other) => (isSame(other) ? seat : other));
  saveSeats(code, game, [...new Set([...updated, seat])]);
}

/** @param {string} code @param {string} token */
export function forgetSeat(code, token) {
  const kept = seatsAt(code).filter((seat) => seat.token !== token);
  saveSeats(code, knownTable(code)?.game ?? "", kept);
}

/** The token of the seat that this tab has chosen, or else of the device's first. @param {string} code */
export function tokenFor(code) {
  const tokens = seatsAt(code).map(({ token }) => token);
  const chosen = loadValue(`seat:${code}`, "sessionStorage");
  return tokens.includes(chosen) ? /** @type {string} */ (chosen) : tokens.at(0);
}

/** For this tab only. @param {string} code @param {string | undefined} token */
export const chooseSeat = (code, token) => saveValue(`seat:${code}`, token ?? null, "sessionStorage");
