// The document's side of the worker: requests and sockets, as a server would take them.

import { page } from "../lib/page.js";
import { PREFIX } from "./addresses.js";
import { askForPersistence, giveUpOffline, keepForOffline } from "./offline.js";
import { failureText, showStatus } from "./status.js";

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
let lastId = 0;
/** @type {Map<number, {message: ToWorker, resolve(answer: Answer): void}>} */
const requests = new Map();
/** @type {Map<number, WorkerSocket>} */
const sockets = new Map();

/** Starts Python unless it is running: at first, and again after a failure. */
export function startBackend() {
  if (worker) return;
  if (!canRunPython()) return fail("unsupported");
  showStatus({ failure: null, loaded: 0 });
  worker = newWorker(false, receive);
  post({ kind: "warm-up", language: page.language });
}

/** @param {boolean} runsLongJobs @param {(message: FromWorker) => void} listener */
function newWorker(runsLongJobs, listener) {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => listener(data);
  started.onerror = () => listener({ kind: "failed", cause: "download" });
  const [database, sizes] = [`gamester${PREFIX}`, page.site.pythonSizes];
  started.postMessage({ kind: "start", database, sizes, runsLongJobs });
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
  showStatus({ waiting: false });
}

function stopLongJob() {
  if (!longJob) return;
  longJob.worker.terminate();
  requests.delete(longJob.id);
  longJob = null;
}

function canRunPython() {
  if (!(window.WebAssembly && window.Worker && window.BroadcastChannel)) return false;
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
      return showStatus({ loaded: message.share });
    case "ready":
      keepForOffline();
      return showStatus({ loaded: 1 });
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
      return sockets.get(message.id)?.received(message.text);
    case "closed":
      return sockets.get(message.id)?.closed(message.code);
  }
}

/** @param {import("./status.js").Failure} failure */
function fail(failure) {
  worker?.terminate();
  worker = null;
  showStatus({ failure });
  giveUpOffline();
  for (const { resolve } of [...requests.values()]) resolve(failed(failure));
  for (const socket of [...sockets.values()]) socket.closed(1006);
}

/** @param {import("./status.js").Failure} failure @returns {Answer} */
const failed = (failure) => ({
  ok: false,
  text: JSON.stringify({ error: { code: "no_runtime", message: failureText(failure) } }),
});

/**
 * Never times out: the worker is either busy, or reports its failure.
 * @param {string} address @param {string} language @param {{body?: string | Blob, token?: string}} request
 * @returns {Promise<Answer>}
 */
export function request(address, language, { body, token }) {
  const id = ++lastId;
  const blob = body === undefined ? body : new Blob([body]);
  /** @type {ToWorker} */
  const message = { kind: "request", id, address, language, token, body: blob };
  /** @type {Promise<Answer>} */
  const answer = new Promise((resolve) => requests.set(id, { message, resolve }));
  showStatus({ waiting: true });
  startBackend();
  post(message);
  return answer.finally(() => {
    requests.delete(id);
    showStatus({ waiting: requests.size > 0 });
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
