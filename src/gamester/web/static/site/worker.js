// The web worker: it loads Python, and passes messages to `gamester.site.browser`.

import { LogStore } from "../lib/store/log-store.js";
import { gunzipped, unpack } from "./archive.js";
import { PYTHON, PythonFiles } from "./python-files.js";

const DOWNLOAD_SHARE = 0.8; // of the progress bar. The rest is Python starting.
const GZIP = 31; // to zlib

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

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

/** @param {PythonFiles} files */
async function loadPython(files) {
  files.watchPyodide();
  const first = files.fetch("first.bin").then((response) => gunzipped(response).arrayBuffer());
  first.catch((error) => files.blame(error));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => files.import(name)),
  );
  return loadPyodide({
    indexURL: PYTHON,
    createPyodideModule,
    env: { PYTHONPATH: "/python" },
    fsInit: (/** @type {any} */ FS) =>
      first.then((bytes) => unpack(FS, new Uint8Array(bytes))).catch((error) => files.blame(error)),
  });
}

/** Resolves to the function that hands Python a message. @param {ToWorker & {kind: "start"}} settings */
async function startPython(settings) {
  const { database, runsLongJobs } = settings;
  const files = new PythonFiles(
    settings,
    (share) => post({ kind: "progress", share: DOWNLOAD_SHARE * share, isDownloaded: share === 1 }),
    (cause) => post({ kind: "failed", cause }),
  );
  const [pyodide] = await Promise.all([
    loadPython(files).catch((error) => files.blame(error)),
    settings.isStored && files.prefetchRest(), // so that offline play does not rest on a blocking request
  ]);
  const almost = () => post({ kind: "progress", share: (1 + DOWNLOAD_SHARE) / 2, isDownloaded: true });
  almost();

  const { decompress } = pyodide.pyimport("zlib");
  const unpackRest = () => {
    if (!files.hasRest) almost();
    unpack(pyodide.FS, decompress(pyodide.toPy(files.rest()), GZIP).toJs());
    post({ kind: "ready" });
  };
  const otherTabs = new BroadcastChannel(database);
  const postText = (/** @type {string} */ text) => post(JSON.parse(text));
  const { start } = pyodide.pyimport("gamester.site.browser.start");
  const receive = start(storeCaller(database, otherTabs), postText, runsLongJobs, unpackRest);
  otherTabs.onmessage = ({ data }) => receive(JSON.stringify(data));
  post({ kind: "ready" });

  return async (/** @type {ToWorker} */ message) => {
    if (message.kind === "fetch-rest") return files.prefetchRest().then(() => post({ kind: "fetched-rest" }));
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
