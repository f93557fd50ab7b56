// Uploaded records are kept in sessionStorage, to survive a reload, Back or a change of language.
// The URL's hash says which of them an entry in the browser's history shows.

import { page } from "../lib/page.js";
import { currentAddress } from "../lib/platform.js";

const KEY_PREFIX = `gamester${page.prefix}:record`;

/**
 * The part of the hash that gives the record: `record=ID`, or `link=PACKED` in a shared link. Null
 * if there is none. Version 1.0.0 kept one record, with an empty id.
 */
export function recordInUrl() {
  const { hash } = currentAddress();
  if (page.code !== undefined || !hash) return null;
  return hash.match(/[#&]((?:record|link)=[^&]*)/)?.[1] ?? "";
}

/** @param {string} id */
export function loadRecord(id) {
  try {
    return sessionStorage.getItem(KEY_PREFIX + id);
  } catch {
    return null;
  }
}

/** The oldest records make room for it. @param {string} text @returns {string} its id */
export function storeRecord(text) {
  const id = Date.now().toString(36);
  try {
    const older = Object.keys(sessionStorage).filter((key) => key.startsWith(KEY_PREFIX));
    for (const key of older.sort()) {
      if (tryToStore(id, text)) return id;
      sessionStorage.removeItem(key);
    }
    tryToStore(id, text);
  } catch {
    // Storage is blocked, and a reload will ask for the record again.
  }
  return id;
}

/** @param {string} id @param {string} text */
function tryToStore(id, text) {
  try {
    sessionStorage.setItem(KEY_PREFIX + id, text);
    return true;
  } catch {
    return false;
  }
}
