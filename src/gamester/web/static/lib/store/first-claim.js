// Decides between tabs that do one thing at once. `localStorage` cannot: a write reaches other tabs
// only after a moment.

import { page } from "../page.js";
import { Database, resultOf } from "./database.js";

const STORAGE_DELAY_MS = 5000; // by when every tab has seen a write to `localStorage`

const claims = new Database(`gamester${page.prefix}:claims`, "claims");

/**
 * The value of the tab that came first, which may be this one.
 * @template T @param {string} name @param {T} value @param {number} lookedAt when this tab found nothing stored
 * @returns {Promise<T>}
 */
export const firstClaim = (name, value, lookedAt) =>
  claims
    .transact("readwrite", async (store) => {
      const earlier = await resultOf(store.get(name));
      if (earlier?.at > lookedAt - STORAGE_DELAY_MS) return earlier.value;
      store.clear(); // only the latest claim is of use
      store.put({ value, at: Date.now() }, name);
      return value;
    })
    .catch(() => value); // one tab can still play where IndexedDB is refused
