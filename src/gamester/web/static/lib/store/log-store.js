// The static site's logs of tables, in IndexedDB. This is a stored format: in the object store
// "entries", the key [code, position] holds the JSON text of [kind, at, data]. Positions count from 1.

import { Database, resultOf } from "./database.js";

/** @typedef {{code: string, after: number, texts: string[]}} LogPart */

/** @param {string} code @param {number} after */
const entriesAfter = (code, after) => IDBKeyRange.bound([code, after], [code, Infinity], true);

/** @param {IDBObjectStore} entries @param {string} code */
async function lengthIn(entries, code) {
  const last = await resultOf(entries.openKeyCursor(entriesAfter(code, 0), "prev"));
  return last ? /** @type {[string, number]} */ (last.key)[1] : 0;
}

export class LogStore {
  #database;

  /** @param {string} name */
  constructor(name) {
    this.#database = new Database(name, "entries");
  }

  /** @param {string} code @param {number} after @param {string[]} texts */
  append(code, after, texts) {
    return this.appendAll([{ code, after, texts }]);
  }

  /** All of them, or none if another tab has changed one of those logs first. @param {LogPart[]} parts */
  appendAll(parts) {
    return this.#database.transact("readwrite", async (entries) => {
      const lengths = await Promise.all(parts.map(({ code }) => lengthIn(entries, code)));
      if (parts.some(({ after }, n) => lengths[n] !== after)) return false;
      for (const { code, after, texts } of parts) texts.forEach((text, n) => entries.add(text, [code, after + n + 1]));
      return true;
    });
  }

  /** Drops a log's end, unless another tab has changed its length. @param {string} code @param {number} length @param {number} kept */
  truncate(code, length, kept) {
    return this.#database.transact("readwrite", async (entries) => {
      if ((await lengthIn(entries, code)) !== length) return false;
      entries.delete(entriesAfter(code, kept));
      return true;
    });
  }

  /** Null if the log no longer reaches that far. @param {string} code @param {number} after @returns {Promise<string[] | null>} */
  read(code, after) {
    return this.#database.transact("readonly", async (entries) =>
      after > 0 && (await lengthIn(entries, code)) < after ? null : resultOf(entries.getAll(entriesAfter(code, after))),
    );
  }

  /** @param {string} code */
  length(code) {
    return this.#database.transact("readonly", (entries) => lengthIn(entries, code));
  }

  codes() {
    return this.#database.transact("readonly", async (entries) => {
      const codes = [];
      const request = entries.openKeyCursor();
      for (let cursor; (cursor = await resultOf(request)); ) {
        const [code] = /** @type {[string, number]} */ (cursor.key);
        codes.push(code);
        cursor.continue([code, Infinity]);
      }
      return codes;
    });
  }
}
