// The document's side of the worker: requests and sockets, as a server would take them.

import { page } from "../lib/page.js";
import { PREFIX } from "./addresses.js";
import { prebuiltAnswer } from "./answers.js";
import { askForPersistence, giveUpOffline, keepForOffline } from "./offline.js";
import { failureText, showStatus } from "./status.js";
import { useTheWait } from "./waiting.js";

// In which a page gets its scripts and draws, before a large download takes the link.
const PAGE_FIRST_MS = 1000;

// The smallest module that uses exceptions and reference types, as Pyodide does.
const WASM_PROBE = [
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0],
  ...[10, 11, 1, 9, 0, 6, 64, 25, 11, 208, 111, 26, 11],
];

/** @typedef {{ok: boolean, text: string}} Answer */

/** @type {Worker | null} */
let worker = null;
/** For odds and studies, which would hold up the tables. @type {{worker: Worker, id: number} | null} */
let longJob = null;
let isReady = false;
/** After a download that gave something else, which the browser may have cached. */
let skipsCache = false;
/** The last answer that was looked for in the build. @type {Promise<unknown> | null} */
let lastPrebuilt = null;
let restTimer = 0;
let hasAskedForRest = false;
let hasShownTable = false;
let noteRestFetched = () => {};
const restFetched = new Promise((done) => (noteRestFetched = () => done(null)));
let lastId = 0;
let pagesLeft = 0;
/** @type {Map<number, {message: ToWorker, resolve(answer: Answer): void}>} */
const requests = new Map();
/** @type {Map<number, WorkerSocket>} */
const sockets = new Map();

/** For the first page. One that the build has answers for is not slowed by Python's download. */
export function startBackendBehindPage() {
  if (lastPrebuilt) lastPrebuilt.then(() => setTimeout(startBackend, PAGE_FIRST_MS));
  else startBackend();
}

/** Starts Python unless it is running: at first, and again after a failure. */
function startBackend() {
  if (worker) return;
  if (!canRunPython()) return fail("unsupported");
  showStatus({ failure: null, loaded: 0, isDownloaded: false });
  worker = newWorker(false, receive);
  post({ kind: "warm-up", language: page.language });
}

/** @param {boolean} runsLongJobs @param {(message: FromWorker) => void} listener */
function newWorker(runsLongJobs, listener) {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => listener(data);
  started.onerror = () => listener({ kind: "failed", cause: "download" });
  const [database, sizes] = [`gamester${PREFIX}`, page.site.pythonSizes];
  const isStored = Boolean(navigator.serviceWorker?.controller);
  if (isStored) noteRestFetched(); // the worker reads it from the cache as it starts
  started.postMessage({ kind: "start", database, sizes, runsLongJobs, skipsCache, isStored });
  return started;
}

/** A page wants only its latest job, so one that is still running is dropped. @param {number} id */
function runLongJob(id) {
  if (!requests.has(id)) return;
  if (longJob && requests.has(longJob.id)) stopLongJob();
  /** @param {FromWorker} message */
  const listener = (message) => {
    if (message.kind === "answer") receive(message);
    if (message.kind !== "failed" || !longJob) return;
    requests.get(longJob.id)?.resolve(failed(message.cause));
    stopLongJob();
  };
  longJob = { worker: longJob?.worker ?? newWorker(true, listener), id };
  longJob.worker.postMessage(requests.get(id)?.message);
}

/** Ends the long job of a page that is leaving. Its requests are never answered. */
export function dropRequests() {
  stopLongJob();
  requests.clear();
  pagesLeft++;
  showStatus({ waiting: false, rules: null });
}

function stopLongJob() {
  if (!longJob) return;
  longJob.worker.terminate();
  requests.delete(longJob.id);
  longJob = null;
}

function canRunPython() {
  // Safari gained the last of these with the syntax that Pyodide needs, in 16.4.
  if (!(window.WebAssembly && window.Worker && window.BroadcastChannel && window.DecompressionStream)) return false;
  // A browser that has module workers reads this option.
  let hasModuleWorkers = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      hasModuleWorkers = true;
      return "module";
    },
  };
  new Worker("data:text/javascript,", options).terminate();
  return hasModuleWorkers && WebAssembly.validate(new Uint8Array(WASM_PROBE));
}

/** @param {ToWorker} message */
const post = (message) => worker?.postMessage(message);

/** @param {FromWorker} message */
function receive(message) {
  switch (message.kind) {
    case "progress":
      return showStatus({ loaded: message.share, isDownloaded: message.isDownloaded });
    case "ready":
      isReady = true;
      fetchRestSoon();
      return showStatus({ loaded: 1 });
    case "fetched-rest":
      noteRestFetched();
      return keepForOffline();
    case "failed":
      return fail(message.cause);
    case "storage":
      if (!message.problem) askForPersistence();
      return showStatus({ storage: message.problem });
    case "answer":
      return requests.get(message.id)?.resolve(message);
    case "long-job":
      return runLongJob(message.id);
    case "message":
      if (!hasShownTable) fetchRestSoon(); // a table now fetches its board
      hasShownTable = true;
      return sockets.get(message.id)?.received(message.text);
    case "closed":
      return sockets.get(message.id)?.closed(message.code);
  }
}

/** Once the page that waited for Python has been drawn. The files for offline play follow. */
export function fetchRestSoon(mostDelays = 5) {
  clearTimeout(restTimer);
  if (!isReady || hasAskedForRest) return;
  restTimer = setTimeout(() => {
    const isBusy = requests.size > 0 || (sockets.size > 0 && !hasShownTable) || document.querySelector(".site-page:not(.shown)");
    if (isBusy && mostDelays) return fetchRestSoon(mostDelays - 1);
    hasAskedForRest = true;
    post({ kind: "fetch-rest" });
  }, PAGE_FIRST_MS * (hasShownTable ? 2 : 1));
}

/** @param {Failure} failure */
function fail(failure) {
  worker?.terminate();
  worker = null;
  isReady = hasAskedForRest = false;
  skipsCache = failure === "replaced";
  clearTimeout(restTimer);
  showStatus({ failure });
  giveUpOffline();
  for (const { resolve } of [...requests.values()]) resolve(failed(failure));
  for (const socket of [...sockets.values()]) socket.closed(1006);
}

/** @param {Failure} failure @returns {Answer} */
const failed = (failure) => ({
  ok: false,
  text: JSON.stringify({ error: { code: "no_runtime", message: failureText(failure) } }),
});

/**
 * Never times out: the worker is either busy, or reports its failure.
 * @param {string} address @param {string} language @param {{body?: string | Blob, token?: string}} request
 * @returns {Promise<Answer>}
 */
export async function request(address, language, { body, token }) {
  const pageNumber = pagesLeft;
  const prebuilt = isReady ? null : prebuiltAnswer(address, language, body);
  // A table asks for its rules at once, and can do without them. Their modules would hold up its first cards.
  const before = prebuilt ?? (address.endsWith("/briefing") ? restFetched : null);
  if (prebuilt) lastPrebuilt = prebuilt;
  const reply = before && (await before);
  if (pageNumber !== pagesLeft) return new Promise(() => {});
  if (reply) return { ok: true, text: JSON.stringify(reply) };
  const id = ++lastId;
  const blob = body === undefined ? body : new Blob([body]);
  /** @type {ToWorker} */
  const message = { kind: "request", id, address, language, token, body: blob };
  /** @type {Promise<Answer>} */
  const answer = new Promise((resolve) => requests.set(id, { message, resolve }));
  showStatus({ waiting: true });
  if (!isReady) useTheWait(address, language, body, () => requests.has(id));
  startBackend();
  post(message);
  return answer.finally(() => {
    requests.delete(id);
    showStatus(requests.size ? {} : { waiting: false, rules: null });
  });
}

export class WorkerSocket {
  #id = ++lastId;
  /** @type {PageSocket["readyState"]} */
  readyState = WebSocket.OPEN;
  /** @type {((event: Event) => void) | null} */
  onopen = null;
  /** @type {((event: MessageEvent) => void) | null} */
  onmessage = null;
  /** @type {((event: CloseEvent) => void) | null} */
  onclose = null;

  /** @param {string} address @param {string} language */
  constructor(address, language) {
    sockets.set(this.#id, this);
    queueMicrotask(() => {
      startBackend();
      post({ kind: "open", id: this.#id, address, language });
      if (sockets.has(this.#id)) this.onopen?.(new Event("open"));
    });
  }

  /** @param {unknown} text */
  send(text) {
    post({ kind: "send", id: this.#id, text: String(text) });
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    sockets.delete(this.#id);
    post({ kind: "close", id: this.#id });
  }

  /** @param {string} data */
  received(data) {
    this.onmessage?.(new MessageEvent("message", { data }));
  }

  /** @param {number} code */
  closed(code) {
    this.close();
    this.onclose?.(new CloseEvent("close", { code }));
  }
}
