// One object store in IndexedDB. A browser runs its transactions one at a time, whichever tabs they
// come from, and on plain HTTP too, where there is no `navigator.locks`.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  /** @param {string} name @param {string} storeName */
  constructor(name, storeName) {
    this.name = name;
    this.storeName = storeName;
  }

  /**
   * Resolves once the transaction is on disk. A browser may drop the connection, as iOS does in the
   * background, so after a failure the work is tried once more on a new one.
   * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work
   */
  transact(mode, work) {
    return this.#attempt(mode, work).catch(() => this.#attempt(mode, work));
  }

  /** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work */
  async #attempt(mode, work) {
    const connection = (this.#connection ??= this.#open());
    try {
      const transaction = (await connection).transaction(this.storeName, mode, { durability: "strict" });
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const result = work(transaction.objectStore(this.storeName));
      result.catch(() => transaction.error || transaction.abort());
      await committed;
      return await result;
    } catch (error) {
      if (connection === this.#connection) this.#close(); // other work may have opened a new one
      throw error;
    }
  }

  async #open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(this.storeName);
    const connection = await resultOf(request);
    connection.onversionchange = connection.onclose = () => this.#close();
    return connection;
  }

  #close() {
    this.#connection?.then((connection) => connection.close()).catch(() => {});
    this.#connection = null;
  }
}
