// Uploaded records are kept for the tab, to survive a reload, Back or a change of language.
// The URL's hash says which of them an entry in the browser's history shows.

import { page } from "../../lib/page.js";
import { currentAddress } from "../../lib/platform.js";
import { loadValue, saveValue, store } from "../../lib/storage.js";

/**
 * The part of the hash that gives the record: `record=ID`, or `link=PACKED` in a shared link. Null
 * if there is none.
 */
export function recordInUrl() {
  const { hash } = currentAddress();
  if (page.code !== undefined || !hash) return null;
  return hash.match(/[#&]((?:record|link)=[^&]*)/)?.[1] ?? null;
}

/** @param {string} id @returns {string | null} */
export const loadRecord = (id) => loadValue(`record:${id}`) ?? null;

/** The oldest records make room for it. @param {string} text @returns {string} its id */
export function storeRecord(text) {
  const [id, older] = [Date.now().toString(36), store.ids("record").sort()];
  while (!saveValue(`record:${id}`, text) && older.length) saveValue(`record:${older.shift()}`, null);
  return id;
}
