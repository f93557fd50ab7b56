// The backup file, a stored format. It is JSON with a table on each line, so that a file of any size
// is written and read a table at a time. Beside `format`, `version` and `checksum` it has `logs`, the
// entries' texts by table code, and `values`, each `localStorage` text by its name after the site's folder.

import { parsed } from "../../lib/store/store.js";

const FORMAT = "gamester-site-storage";
const VERSION = 2;
const FIRST_LINE = `{"format":"${FORMAT}","version":${VERSION},"logs":{`;

/** Its message is "foreign", "newer", "damaged" or "unreadable". */
export class BadBackup extends Error {}

/** FNV-1a of `JSON.stringify([logs, values])`, since plain HTTP has no `crypto.subtle`. */
class Checksum {
  #hash = 0x811c9dc5;
  #hasLogs = false;

  constructor() {
    this.#add("[{");
  }

  /** @param {NamedLog} log @returns {string} its JSON, with any comma before it */
  addLog([code, texts]) {
    const text = `${this.#hasLogs ? "," : ""}${JSON.stringify(code)}:${JSON.stringify(texts)}`;
    this.#hasLogs = true;
    this.#add(text);
    return text;
  }

  /** @param {unknown} values */
  finish(values) {
    this.#add(`},${JSON.stringify(values)}]`);
    return this.#hash >>> 0;
  }

  /** @param {string} text */
  #add(text) {
    let hash = this.#hash;
    for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
    this.#hash = hash;
  }
}

/** @param {ReturnType<Backup["logs"]>} logs @param {Backup["values"]} values */
export async function writeBackup(logs, values) {
  const checksum = new Checksum();
  const lines = [new Blob([FIRST_LINE, "\n"])]; // a browser may keep a Blob on disk
  for await (const log of logs) lines.push(new Blob([checksum.addLog(log), "\n"]));
  return new Blob([...lines, `},"values":${JSON.stringify(values)},"checksum":${checksum.finish(values)}}\n`]);
}

/** @returns {never} */
function unreadable() {
  throw new BadBackup("unreadable");
}

/** @param {Blob} file @param {OnProgress} [onProgress] */
async function* linesOf(file, onProgress) {
  const [reader, decoder] = [file.stream().getReader(), new TextDecoder()];
  let [unfinished, size] = ["", 0];
  for (let chunk; (chunk = (await reader.read().catch(unreadable)).value); ) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
    onProgress?.((size += chunk.length) / file.size);
  }
  yield unfinished;
}

/** @param {Blob} file @param {OnProgress} [onProgress] @param {object} [rest] is given the fields after the logs */
async function* logsByLine(file, onProgress, rest = {}) {
  for await (const line of linesOf(file, onProgress)) {
    if (line.startsWith("},")) Object.assign(rest, parsed(`{${line.slice(2)}`));
    else yield* /** @type {NamedLog[]} */ (Object.entries(parsed(`{${line.replace(/^,/, "")}}`) ?? {}));
  }
}

/** @param {unknown[]} items */
const areTexts = (items) => items.every((item) => typeof item === "string");

/** @param {NamedLog} log */
const isLog = ([code, texts]) => /^[A-Z]+$/.test(code) && Array.isArray(texts) && texts.length > 0 && areTexts(texts);

/** Reads all of it, and throws `BadBackup` unless it is sound. @param {Blob} file @param {OnProgress} onProgress @returns {Promise<Backup>} */
export async function openBackup(file, onProgress) {
  const start = await file.slice(0, 200).text().catch(unreadable);
  if (!start.includes(FORMAT)) throw new BadBackup("foreign");
  if (Number(/"version":\s*(\d+)/.exec(start)?.[1]) > VERSION) throw new BadBackup("newer");
  // Version 1 has the same fields on other lines.
  const isByLine = start.split(/\r?\n/)[0] === FIRST_LINE;
  const fields = isByLine ? {} : (parsed(await file.text().catch(unreadable)) ?? {});
  /** @param {OnProgress} [onRead] @returns {ReturnType<Backup["logs"]>} */
  const logs = (onRead) => (isByLine ? logsByLine(file, onRead, fields) : Object.entries(fields.logs ?? {}));

  const checksum = new Checksum();
  const codes = [];
  for await (const log of logs(onProgress)) {
    if (!isLog(log)) throw new BadBackup("damaged");
    checksum.addLog(log);
    codes.push(log[0]);
  }
  const { values } = fields;
  if (!values || !areTexts(Object.values(values)) || fields.checksum !== checksum.finish(values)) {
    throw new BadBackup("damaged");
  }
  return { codes, values, logs };
}
