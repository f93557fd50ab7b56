// A part of a page whose scripts and styles are fetched only when it is needed.

import { noAnswer } from "./http.js";
import { assetUrl, reload } from "./platform.js";

/** @param {string} name @param {string | undefined} after */
function addSheet(name, after) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetUrl(name) });
  const earlier = after && document.querySelector(`link[href$="/${after}"]`);
  document.head.insertBefore(link, earlier ? earlier.nextSibling : null);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/** @template T */
export class Lazy {
  /** Its module, once the styles are there too. @type {T | undefined} */
  loaded;
  failed = false;
  /** @type {Promise<T> | undefined} */
  #loading;
  #start;

  /**
   * @param {() => Promise<T>} script an arrow that calls `import`, by which web/assets.py finds its phrases
   * @param {string[]} sheets under `static/`
   * @param {string} [after] the sheet that they follow, if not the last
   */
  constructor(script, sheets = [], after) {
    const inOrder = after ? [...sheets].reverse() : sheets;
    this.#start = () => Promise.all([script(), ...inOrder.map((name) => addSheet(name, after))]);
  }

  /** Throws `RequestError`. A browser never fetches a failed module again, so a second try reloads the page. */
  load() {
    if (this.failed) reload();
    this.#loading ??= this.#start().then(
      ([module]) => (this.loaded = module),
      (cause) => {
        console.warn(cause);
        this.failed = true;
        throw noAnswer();
      },
    );
    return this.#loading;
  }
}
