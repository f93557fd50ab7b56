// The document's side of the worker: requests and sockets, as a server would take them.

import { page } from "../lib/page.js";
import { PREFIX } from "./addresses.js";
import { failureText, showStatus } from "./status.js";

// The smallest module that uses exceptions and reference types, as Pyodide does.
const WASM_PROBE = [
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0],
  ...[10, 11, 1, 9, 0, 6, 64, 25, 11, 208, 111, 26, 11],
];

/** @typedef {{ok: boolean, text: string}} Answer */

/** @type {Worker | null} */
let worker = null;
let lastId = 0;
/** @type {Map<number, (answer: Answer) => void>} */
const requests = new Map();
/** @type {Map<number, WorkerSocket>} */
const sockets = new Map();

/** Starts Python unless it is running: at first, and again after a failure. */
export function startBackend() {
  if (worker) return;
  if (!canRunPython()) return fail("unsupported");
  showStatus({ failure: null, loaded: 0 });
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => fail("download");
  post({ kind: "start", database: `gamester${PREFIX}`, sizes: page.site.pythonSizes });
  post({ kind: "warm-up", language: page.language });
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
      return showStatus({ loaded: 1 });
    case "failed":
      return fail(message.cause);
    case "storage":
      return showStatus({ storage: message.problem });
    case "answer":
      return requests.get(message.id)?.(message);
    case "message":
      return sockets.get(message.id)?.onmessage?.(new MessageEvent("message", { data: message.text }));
    case "closed":
      return sockets.get(message.id)?.closed(message.code);
  }
}

/** @param {import("./status.js").Failure} failure */
function fail(failure) {
  worker?.terminate();
  worker = null;
  showStatus({ failure });
  const text = JSON.stringify({ error: { code: "no_runtime", message: failureText(failure) } });
  for (const resolve of [...requests.values()]) resolve({ ok: false, text });
  for (const socket of [...sockets.values()]) socket.closed(1006);
}

/**
 * Never times out: the worker is either busy, or reports its failure.
 * @param {string} address @param {string} language @param {{body?: string | Blob, token?: string}} request
 * @returns {Promise<Answer>}
 */
export function request(address, language, { body, token }) {
  const id = ++lastId;
  return new Promise((resolve) => {
    requests.set(id, (answer) => {
      requests.delete(id);
      showStatus({ waiting: requests.size > 0 });
      resolve(answer);
    });
    showStatus({ waiting: true });
    startBackend();
    const blob = body === undefined ? body : new Blob([body]);
    post({ kind: "request", id, address, language, token, body: blob });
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

  /** @param {number} code */
  closed(code) {
    this.close();
    this.onclose?.(new CloseEvent("close", { code }));
  }
}
