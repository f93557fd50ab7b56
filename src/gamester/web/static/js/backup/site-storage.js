// Reading and writing all that the static site stores, whichever page has put it there.

import { page } from "../lib/page.js";
import { LogStore } from "../site/log-store.js";

const keyOf = (/** @type {string} */ name) => `gamester${page.prefix}:${name}`;
const KEY_PREFIX = keyOf("");
const store = new LogStore(KEY_PREFIX.slice(0, -1));

/** @returns {Promise<SiteStorage>} */
export async function readStorage() {
  const logs = await store.readAll();
  const own = Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX));
  return { logs, values: Object.fromEntries(own.map(([key, text]) => [key.slice(KEY_PREFIX.length), text])) };
}

/**
 * All of it or none. The values go first, since they alone can be put back.
 * @param {SiteStorage} before @param {SiteStorage} after which has all that `before` has
 */
export async function writeStorage(before, after) {
  const changed = Object.keys(after.values).filter((name) => after.values[name] !== before.values[name]);
  try {
    for (const name of changed) localStorage.setItem(keyOf(name), after.values[name]);
    await store.extendAll(before.logs, after.logs);
  } catch (error) {
    for (const name of changed) {
      if (Object.hasOwn(before.values, name)) localStorage.setItem(keyOf(name), before.values[name]);
      else localStorage.removeItem(keyOf(name));
    }
    throw error;
  }
}
