// The worker's downloads. Pyodide makes its own requests, and never settles if one of them, or its
// WebAssembly, fails. So both are watched from outside.

export const PYTHON = new URL("../../python/", import.meta.url).href;
const REST = "rest.bin";

export class PythonFiles {
  #plainFetch = fetch.bind(globalThis);
  /** Each settles once that file is whole. @type {Promise<unknown>[]} */
  #downloads = [];
  /** @type {ArrayBuffer | undefined} */
  #rest;
  #loaded = 0;
  #settings;
  #onProgress;
  #onFailure;

  /**
   * @param {{sizes: Record<string, number>, skipsCache: boolean}} settings
   * @param {(share: number) => void} onProgress
   * @param {(cause: Failure) => void} onFailure after which the document ends this worker
   */
  constructor(settings, onProgress, onFailure) {
    this.#settings = settings;
    this.#onProgress = onProgress;
    this.#onFailure = onFailure;
  }

  /** @param {Failure} cause @returns {Promise<never>} */
  #fail(cause) {
    this.#onFailure(cause);
    return new Promise(() => {});
  }

  watchPyodide() {
    globalThis.fetch = (url) => this.fetch(String(url).replace(/.*\//, ""));
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (response, imports) =>
      instantiateStreaming(response, imports).catch((error) => this.blame(error));
  }

  /** A fault in a download explains any other, so those are waited for. @param {any} error */
  async blame(error) {
    console.warn(error);
    await Promise.all(this.#downloads);
    if (error instanceof RangeError || /memory/i.test(error?.message ?? error)) return this.#fail("memory");
    const isTooNew = [SyntaxError, WebAssembly.CompileError, WebAssembly.LinkError].some((kind) => error instanceof kind);
    return this.#fail(isTooNew ? "unsupported" : "runtime");
  }

  /** @param {string} name */
  import(name) {
    return import(PYTHON + name).catch((error) => (error instanceof SyntaxError ? this.blame(error) : this.#fail("download")));
  }

  /** @param {string} name */
  async fetch(name) {
    const cache = this.#settings.skipsCache ? "reload" : "default";
    const response = await this.#plainFetch(PYTHON + name, { cache }).catch(() => null);
    if (!response?.ok || !response.body) return this.#fail("download");
    const copy = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body);
    this.#downloads.push(this.#count(name, copy).catch(() => this.#fail("download")));
    // WebAssembly insists on its own type, which not every host sends.
    const headers = { "Content-Type": "application/wasm" };
    const isMislabelled = name.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
    return isMislabelled ? new Response(response.body, { headers }) : response;
  }

  /** @param {string} name @param {ReadableStream<Uint8Array>} stream */
  async #count(name, stream) {
    const { sizes } = this.#settings;
    const awaited = Object.entries(sizes).filter(([each]) => !each.endsWith(".js") && each !== REST);
    const total = awaited.reduce((sum, [, size]) => sum + size, 0);
    const reader = stream.getReader();
    let size = 0;
    for (let chunk; (chunk = (await reader.read()).value); size += chunk.length)
      this.#onProgress(Math.min(1, (this.#loaded += chunk.length) / total));
    if (size !== sizes[name]) return this.#fail("replaced");
  }

  /** If this fails, `rest` tries again when they are needed. */
  async prefetchRest() {
    if (this.#rest) return;
    const bytes = await this.#plainFetch(PYTHON + REST).then((response) => response.arrayBuffer()).catch(() => null);
    if (bytes?.byteLength === this.#settings.sizes[REST]) this.#rest = bytes;
  }

  get hasRest() {
    return Boolean(this.#rest);
  }

  /** The gzipped modules that a first table does not need. An import cannot wait, so this blocks. */
  rest() {
    if (this.#rest) return this.#rest;
    const request = new XMLHttpRequest();
    request.open("GET", PYTHON + REST + (this.#settings.skipsCache ? `?${Date.now()}` : ""), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      // Its status is then 0.
    }
    if (request.response?.byteLength === this.#settings.sizes[REST]) return (this.#rest = request.response);
    this.#onFailure(request.status === 200 ? "replaced" : "download");
    throw new Error(`${REST} could not be fetched`);
  }
}
