// The only code that touches `localStorage` and `sessionStorage`. `keys.js` declares what they hold.

import { isValid, ruleOf, splitName } from "./keys.js";
import { OLD_NAMES, upgraded } from "./upgrade.js";

const ROOM_TO_START = 4000; // characters, for a table's tokens and its result

/** @typedef {import("./upgrade.js").NamedValue} NamedValue */

/** @param {string | null | undefined} text @returns {any} undefined if it is not JSON */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** @param {string} name */
function declared(name) {
  const rule = ruleOf(name);
  if (!rule) throw new Error(`The key "${name}" is not declared in lib/store/keys.js.`);
  return rule;
}

export class Store {
  /** What could not be written lasts as long as the page. @type {Map<string, string>} */
  #unsaved = new Map();
  #prefix;
  #browser;
  #onFailure;

  /**
   * @param {string} folder the site's, since sites on one host share their storage
   * @param {{localStorage: Storage, sessionStorage: Storage}} browser
   * @param {(error: unknown) => void} onFailure of a write that should have outlasted the tab
   */
  constructor(folder, browser, onFailure) {
    this.#prefix = `gamester${folder}:`;
    this.#browser = browser;
    this.#onFailure = onFailure;
    this.#upgrade();
  }

  /** @param {string} name @returns {any} undefined if it is missing or damaged */
  load(name) {
    declared(name);
    const value = parsed(this.#text(name));
    return isValid(name, value) ? value : undefined;
  }

  /** @param {string} name @param {unknown} value null removes it @returns {boolean} whether it is stored */
  save(name, value) {
    const { scope } = declared(name);
    const text = value == null ? null : JSON.stringify(value);
    try {
      this.#write(name, text);
      return true;
    } catch (error) {
      this.#unsaved.set(name, text ?? "null");
      if (scope !== "tab" && text) this.#onFailure(error);
      return false;
    }
  }

  /** Of one kind's keys. No value is read. @param {string} kind */
  ids(kind) {
    const start = `${kind}:`;
    return this.#names(kind).flatMap((name) => (name.startsWith(start) ? [splitName(name)[1]] : []));
  }

  /** @param {string} kind @returns {[id: string, value: any][]} */
  loadAll(kind) {
    return this.ids(kind).flatMap((id) => {
      const value = this.load(`${kind}:${id}`);
      return value === undefined ? [] : [[id, value]];
    });
  }

  /** Throws the browser's error if there is no room for a new table. */
  checkRoom() {
    this.#write("room", " ".repeat(ROOM_TO_START));
    this.#write("room", null);
  }

  /** The texts that belong in a backup, by name. */
  backedUp() {
    const names = this.#names("").filter((name) => ruleOf(name)?.scope === "backup" && !OLD_NAMES.includes(name));
    return Object.fromEntries(names.sort().map((name) => [name, this.#text(name) ?? "null"]));
  }

  /** Merges in all of them, or throws and changes nothing. @param {NamedValue[]} values */
  mergeAll(values) {
    /** @type {[string, string | null][]} */
    const before = [];
    try {
      for (const [name, value] of values) {
        const [old, text] = [this.#text(name), JSON.stringify(this.#merged(name, value))];
        if (text === old) continue;
        this.#write(name, text);
        before.push([name, old]);
      }
    } catch (error) {
      for (const [name, old] of before.reverse()) this.#write(name, old);
      throw error;
    }
    this.save("latest-tables", null); // it is worked out again
  }

  /** @param {string} name @param {unknown} theirs */
  #merged(name, theirs) {
    return declared(name).merge(this.load(name) ?? theirs, theirs);
  }

  /** An old key goes only when all that it held is stored again. */
  #upgrade() {
    const read = (/** @type {string} */ name) => parsed(this.#text(name));
    let isStored = true;
    for (const old of OLD_NAMES.filter((name) => this.#text(name) !== null)) {
      for (const [name, value] of upgraded(old, read)) {
        isStored = this.save(name, this.#merged(name, value)) && isStored;
      }
      if (isStored) this.#write(old, null);
      this.save("latest-tables", null);
    }
  }

  /** Even to look at it throws where storage is blocked. @param {string} name */
  #area(name) {
    return ruleOf(name)?.scope === "tab" ? this.#browser.sessionStorage : this.#browser.localStorage;
  }

  /** Of all keys in the same area as this kind. @param {string} kind */
  #names(kind) {
    const names = new Set(this.#unsaved.keys());
    try {
      for (const key of Object.keys(this.#area(kind))) {
        if (key.startsWith(this.#prefix)) names.add(key.slice(this.#prefix.length));
      }
    } catch {
      // Storage is blocked, which a write reports.
    }
    return [...names];
  }

  /** @param {string} name */
  #text(name) {
    try {
      return this.#unsaved.get(name) ?? this.#area(name).getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {string | null} text */
  #write(name, text) {
    if (text === null) this.#area(name).removeItem(this.#prefix + name);
    else this.#area(name).setItem(this.#prefix + name, text);
    this.#unsaved.delete(name);
  }
}
