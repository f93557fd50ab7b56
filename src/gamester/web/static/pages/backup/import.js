// Adding a backup to what a browser has: all of it or none. Nothing here is dropped, and a second
// import of one file changes nothing.

import { isSetting, ruleOf, splitName } from "../../lib/store/keys.js";
import { parsed } from "../../lib/store/store.js";
import { upgraded } from "../../lib/store/upgrade.js";

/** @typedef {import("../../lib/store/log-store.js").LogStore} LogStore */
/** @typedef {import("../../lib/store/upgrade.js").NamedValue} NamedValue */

const ENTRIES_AT_ONCE = 5000;
// They mean nothing where their table cannot be opened.
const TABLE_KINDS = ["table", "pad", "summary", "draft"];

export class TableInUse extends Error {}

/** Whether one log goes on from the other. @param {string[]} one @param {string[]} other */
const isSameTable = (one, other) => one.every((entry, n) => n >= other.length || entry === other[n]);

/** An import gives a table whose code is taken a `Z` after it, on either device. @param {string} code */
const stemOf = (code) => code.replace(/Z+$/, "");

class LogImport {
  /** From the file's codes to this device's. @type {Map<string, string>} */
  codes = new Map();
  /** @type {import("../../lib/store/log-store.js").LogPart[]} */
  #waiting = [];
  /** @type {[code: string, length: number, before: number][]} */
  #written = [];
  #logs;
  #report;

  /** @param {LogStore} logs @param {ImportReport} report */
  constructor(logs, report) {
    this.#logs = logs;
    this.#report = report;
  }

  /** @param {Backup} backup @param {OnProgress} onProgress */
  async run(backup, onProgress) {
    const here = await this.#logs.codes();
    const taken = new Set([...here, ...backup.codes]);
    /** @type {Record<string, string[]>} */
    const byStem = {};
    for (const code of here) (byStem[stemOf(code)] ??= []).push(code);
    for await (const log of backup.logs()) {
      this.codes.set(log[0], await this.#add(log, byStem[stemOf(log[0])] ?? [], taken));
      if (this.#waiting.reduce((sum, { texts }) => sum + texts.length, 0) >= ENTRIES_AT_ONCE) await this.#write();
      onProgress(this.codes.size / backup.codes.length);
    }
    await this.#write();
  }

  /** Gives its code here. @param {NamedLog} log @param {string[]} alike codes here @param {Set<string>} taken */
  async #add([code, texts], alike, taken) {
    const { added, extended, unchanged, renamed } = this.#report;
    for (const each of alike.includes(code) ? new Set([code, ...alike]) : alike) {
      const ours = (await this.#logs.read(each, 0)) ?? [];
      if (extended.includes(each) || !isSameTable(ours, texts)) continue;
      const isLonger = texts.length > ours.length;
      if (isLonger) this.#waiting.push({ code: each, after: ours.length, texts: texts.slice(ours.length) });
      (isLonger ? extended : unchanged).push(each);
      return each;
    }
    let free = code;
    if (alike.includes(code)) {
      while (taken.has(free)) free += "Z";
      taken.add(free);
      renamed.push([code, free]);
    }
    this.#waiting.push({ code: free, after: 0, texts });
    added.push(free);
    return free;
  }

  async #write() {
    const parts = this.#waiting.splice(0);
    if (!(await this.#logs.appendAll(parts))) throw new TableInUse();
    for (const { code, after, texts } of parts) this.#written.push([code, after + texts.length, after]);
  }

  async undo() {
    for (const each of this.#written) await this.#logs.truncate(...each);
  }
}

/** The table that a key is about, whose id is then "CODE" or "CODE/…". @param {string} name */
const codeIn = (name) => splitName(name)[1].split("/")[0];

/** @param {NamedValue} named @param {Map<string, string>} codes @returns {NamedValue} */
function withCodes([name, value], codes) {
  const code = codeIn(name);
  return [
    codes.has(code) ? name.replace(`:${code}`, `:${codes.get(code)}`) : name,
    codes.has(value.code) ? { ...value, code: codes.get(value.code) } : value,
  ];
}

/**
 * @param {Backup} backup @param {import("../../lib/store/store.js").Store} store
 * @param {LogStore | null} logs null at a server, which keeps its own @param {OnProgress} onProgress
 */
export async function importBackup(backup, store, logs, onProgress) {
  const withLogs = new Set(backup.codes);
  /** @param {NamedValue} named */
  const belongsHere = ([name]) => !TABLE_KINDS.includes(splitName(name)[0]) || withLogs.has(codeIn(name)) === !!logs;
  const values = Object.keys(backup.values)
    .flatMap((name) => upgraded(name, (each) => parsed(backup.values[each])))
    .filter(([name]) => ruleOf(name)?.scope === "backup");

  /** @type {ImportReport} */
  const report = {
    ...{ added: [], extended: [], unchanged: [], renamed: [] },
    leftOut: [...new Set(values.filter((each) => !belongsHere(each)).map(([name]) => codeIn(name)))],
    hasConflicts: values.some(
      ([name, value]) => isSetting(name) && JSON.stringify(store.load(name) ?? value) !== JSON.stringify(value),
    ),
  };
  // The logs go first, so that a tab closed midway lists no table that is not there.
  const logImport = logs && new LogImport(logs, report);
  try {
    await logImport?.run(backup, onProgress);
    store.mergeAll(values.filter(belongsHere).map((each) => withCodes(each, logImport?.codes ?? new Map())));
  } catch (error) {
    await logImport?.undo();
    throw error;
  }
  return report;
}
