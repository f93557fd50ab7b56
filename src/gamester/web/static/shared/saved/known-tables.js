// The tables that this browser has been at: its seats' tokens, and how each table stood.

import { loadValue, saveValue, store } from "../../lib/storage.js";
import { seatsOf } from "../../lib/store/merge-rules.js";

export const LATEST_TABLES = 5;

/** @param {string} code @returns {KnownTable | undefined} */
export const knownTable = (code) => loadValue(`table:${code}`);

/** @param {(KnownTable | undefined)[]} tables */
const listed = (tables) => tables.flatMap((table) => (table && !table.gone ? [table] : [])).sort((a, b) => b.at - a.at);

/** The latest first. This reads every one. */
export const knownTables = () => listed(store.ids("table").map(knownTable));

/**
 * Notes which tables the home page shows, with one more to tell that there are older ones.
 * @param {KnownTable[]} tables the latest first @param {number} count of all that are stored
 */
function saveLatest(tables, count) {
  let others = 0;
  const latest = tables.filter(({ title }) => title || others++ <= LATEST_TABLES);
  saveValue("latest-tables", count ? { codes: latest.map(({ code }) => code), count } : null);
  return latest;
}

/** The kept tables and the last few others, the latest first. The rest are not read. */
export function latestTables() {
  const [noted, count] = [loadValue("latest-tables"), store.ids("table").length];
  // The counts differ if two tabs have each added a table in the same instant.
  return noted?.count === count ? listed(noted.codes.map(knownTable)) : saveLatest(knownTables(), count);
}

/** @param {KnownTable} table */
function saveTable(table) {
  const [noted, isNew] = [loadValue("latest-tables"), !knownTable(table.code)];
  saveValue(`table:${table.code}`, table);
  if (!noted) return;
  const codes = new Set([table.code, ...noted.codes]);
  saveLatest(listed([...codes].map(knownTable)), noted.count + Number(isNew));
}

/** Drops it from this browser, with its tokens. @param {string} code */
export function forgetTable(code) {
  const drafts = store.ids("draft").filter((id) => id.startsWith(`${code}/`));
  for (const name of [`table:${code}`, `summary:${code}`, "latest-tables"]) saveValue(name, null);
  for (const id of drafts) saveValue(`draft:${id}`, null);
}

/** It leaves the lists. Its tokens stay, since the server may get it back from a backup. @param {string} code */
export function markTableGone(code) {
  const table = knownTable(code);
  if (!table) return;
  saveValue(`table:${code}`, { ...table, gone: true });
  saveValue("latest-tables", null);
}

/** @param {string} code @returns {KnownSeat[]} */
export function seatsAt(code) {
  const table = knownTable(code);
  return table ? seatsOf(table) : [];
}

/** @param {string} code @param {string} game @param {KnownSeat[]} seats */
function saveSeats(code, game, [first, ...more]) {
  if (first) saveTable({ code, game, at: Date.now(), title: knownTable(code)?.title, ...first, more });
  else forgetTable(code);
}

/** @param {string} code @param {string | null} name */
export function rememberTableName(code, name) {
  const table = knownTable(code);
  if (table && (table.title ?? null) !== name) saveTable({ ...table, title: name ?? undefined });
}

/** A table that has just been opened. @param {string} code @param {string} token @param {string} game */
export const rememberTable = (code, token, game) => saveSeats(code, game, [{ token }]);

/** Adds a seat, or brings one up to date. @param {string} code @param {string} game @param {KnownSeat} seat */
export function rememberSeat(code, game, seat) {
  /** @param {KnownSeat} other */
  const isSame = ({ token, member }) =>
    token === seat.token || (member !== undefined && member === seat.member);
  const updated = seatsAt(code).map((other) => (isSame(other) ? seat : other));
  // A shared device has left only when all its people have.
  for (const other of updated) if (other.shared && seat.shared) other.left = seat.left;
  saveSeats(code, game, [...new Set([...updated, seat])]);
}

/** @param {string} code @param {string} token */
export function forgetSeat(code, token) {
  const kept = seatsAt(code).filter((seat) => seat.token !== token);
  saveSeats(code, knownTable(code)?.game ?? "", kept);
}

/** Those whose people have not left the table. @param {string} code */
export const seatsInUse = (code) => seatsAt(code).filter(({ left }) => !left);

/** The token of the seat that this tab has chosen, or else of the device's first that is in use. @param {string} code */
export function tokenFor(code) {
  const [seats, chosen] = [seatsAt(code), loadValue(`seat:${code}`)];
  return (seats.find(({ token }) => token === chosen) ?? seatsInUse(code)[0] ?? seats[0])?.token;
}

/** For this tab only. @param {string} code @param {string | undefined} token */
export const chooseSeat = (code, token) => saveValue(`seat:${code}`, token);

/** How it stood when this browser last saw it. @param {string} code @returns {TableSummary | undefined} */
export const summaryAt = (code) => loadValue(`summary:${code}`);

/** @param {string} code @param {TableSummary} summary */
export const rememberSummary = (code, summary) => knownTable(code) && saveValue(`summary:${code}`, summary);
