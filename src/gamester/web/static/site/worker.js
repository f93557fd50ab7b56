// The web worker: it loads Python, and passes messages to `gamester.site.browser`.

import { LogStore } from "../lib/store/log-store.js";

const PYTHON = new URL("../../python/", import.meta.url).href;
const DOWNLOAD_SHARE = 0.8; // of the progress bar. The rest is Python starting.

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

/** Pyodide makes its own requests, and never settles if one fails. @param {Record<string, number>} sizes */
function watchDownloads(sizes) {
  const plainFetch = fetch;
  const watched = Object.entries(sizes).filter(([name]) => !name.endsWith(".js"));
  const total = watched.reduce((sum, [, size]) => sum + size, 0);
  let loaded = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      loaded += chunk.length;
      post({ kind: "progress", share: (DOWNLOAD_SHARE * loaded) / total });
    }
  }

  globalThis.fetch = async (url, options) => {
    const response = await plainFetch(url, options).catch(downloadFailed);
    if (!response.ok) return downloadFailed();
    count(response.clone()).catch(downloadFailed);
    // WebAssembly insists on its own type, which not every host sends.
    const headers = { "Content-Type": "application/wasm" };
    const isMislabelled =
      String(url).endsWith(".wasm") &&
      response.headers.get("Content-Type") !== headers["Content-Type"];
    return isMislabelled ? new Response(response.body, { headers }) : response;
  };
}

/** @returns {Promise<never>} */
function downloadFailed() {
  post({ kind: "failed", cause: "download" });
  return new Promise(() => {}); // the document ends this worker
}

/** As `site/browser/store.py` calls it. @param {string} database @param {BroadcastChannel} otherTabs */
function storeCaller(database, otherTabs) {
  const store = new LogStore(database);
  /** @param {"append" | "truncate" | "read" | "length"} method @param {string} given */
  return async (method, given) => {
    const [code, after, more] = JSON.parse(given);
    try {
      const value = await store[method](code, after, /** @type {never} */ (more));
      if (value === true) {
        // A tab that reads on from an erased log learns that its table is gone.
        otherTabs.postMessage({ kind: "appended", code, length: after + (more.length ?? 1) });
        post({ kind: "storage", problem: null });
      }
      return JSON.stringify({ value });
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      post({ kind: "storage", problem: isFull ? "full" : "refused" });
      return "{}";
    }
  };
}

/** Resolves to the function that hands Python a message. @param {ToWorker & {kind: "start"}} settings */
async function startPython({ database, sizes, runsLongJobs }) {
  watchDownloads(sizes);
  const code = fetch(`${PYTHON}gamester.zip`).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${PYTHON}pyodide.js`),
    import(`${PYTHON}pyodide.asm.js`),
  ]).catch(downloadFailed);
  const pyodide = await loadPyodide({ indexURL: PYTHON, createPyodideModule });
  post({ kind: "progress", share: (1 + DOWNLOAD_SHARE) / 2 });
  pyodide.unpackArchive(await code, "zip");

  const otherTabs = new BroadcastChannel(database);
  const postText = (/** @type {string} */ text) => post(JSON.parse(text));
  const { start } = pyodide.pyimport("gamester.site.browser.start");
  const receive = start(storeCaller(database, otherTabs), postText, runsLongJobs);
  otherTabs.onmessage = ({ data }) => receive(JSON.stringify(data));
  post({ kind: "ready" });

  return async (/** @type {ToWorker} */ message) => {
    const body = message.kind === "request" ? message.body : undefined;
    receive(JSON.stringify(message), body && (await body.arrayBuffer()));
  };
}

/** @type {ReturnType<typeof startPython>} */
let started;

onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if (data.kind === "start") await (started = startPython(data));
    else await (await started)(data);
  } catch (error) {
    console.error(error);
    post({ kind: "failed", cause: "runtime" });
  }
};
