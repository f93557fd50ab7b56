// Tables' logs in IndexedDB. This is a stored format: in the object store "entries", the key
// [code, position] holds the JSON text of [kind, at, data]. Positions count from 1.

const ENTRIES = "entries";

/** @param {string} code @param {number} after */
const entriesAfter = (code, after) => IDBKeyRange.bound([code, after], [code, Infinity], true);

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBObjectStore} entries @param {string} code */
async function lengthIn(entries, code) {
  const last = await resultOf(entries.openKeyCursor(entriesAfter(code, 0), "prev"));
  return last ? /** @type {[string, number]} */ (last.key)[1] : 0;
}

export class LogStore {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * All of them, straight after position `after`, or none if another tab has written first.
   * A browser runs such transactions one at a time, whichever tabs they come from.
   * @param {string} code @param {number} after @param {string[]} texts
   */
  append(code, after, texts) {
    return this.#transact("readwrite", async (entries) => {
      const length = await lengthIn(entries, code);
      if (length < after) throw new Error("The site's storage has been cleared.");
      if (length > after) return false;
      texts.forEach((text, n) => entries.add(text, [code, after + n + 1]));
      return true;
    });
  }

  /** @param {string} code @param {number} after @returns {Promise<string[]>} */
  read(code, after) {
    return this.#transact("readonly", (all) => resultOf(all.getAll(entriesAfter(code, after))));
  }

  /** @param {string} code */
  length(code) {
    return this.#transact("readonly", (entries) => lengthIn(entries, code));
  }

  /** Every log, by its table's code. */
  readAll() {
    return this.#transact("readonly", async (entries) => {
      const [keys, texts] = await Promise.all([resultOf(entries.getAllKeys()), resultOf(entries.getAll())]);
      /** @type {Record<string, string[]>} */
      const logs = {};
      /** @type {[string, number][]} */ (keys).forEach(([code], n) => (logs[code] ??= []).push(texts[n]));
      return logs;
    });
  }

  /**
   * Adds what `after` has beyond `before`, or nothing if another tab has written to those tables.
   * @param {Record<string, string[]>} before @param {Record<string, string[]>} after
   */
  extendAll(before, after) {
    return this.#transact("readwrite", async (entries) => {
      for (const [code, texts] of Object.entries(after))
        for (let n = before[code]?.length ?? 0; n < texts.length; n++) entries.add(texts[n], [code, n + 1]);
    });
  }

  /**
   * Resolves once the transaction is on disk.
   * @template T @param {IDBTransactionMode} mode @param {(entries: IDBObjectStore) => Promise<T>} work
   */
  async #transact(mode, work) {
    try {
      const database = await (this.#database ??= this.#open());
      const transaction = database.transaction(ENTRIES, mode, { durability: "strict" });
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const result = work(transaction.objectStore(ENTRIES));
      result.catch(() => transaction.error || transaction.abort());
      await committed;
      return await result;
    } catch (error) {
      this.#close(); // a browser may drop the connection, as iOS does in the background
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
    const database = await resultOf(request);
    database.onversionchange = database.onclose = () => this.#close();
    return database;
  }

  #close() {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = null;
  }
}
