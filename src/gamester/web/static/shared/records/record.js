// Fetches a record's frames and review. The server stores nothing, so each request carries the record.

import { RequestError, send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { capabilities } from "../../lib/platform.js";

const TIMEOUT_MS = 130_000;
const MAX_CACHED_CHUNKS = 60;
const BUSY_WAIT_MS = 1500;
const MAX_WAITS = 20;

/** @param {string} path @param {Blob} record @returns {Promise<any>} */
export async function postRecord(path, record) {
  for (let waits = 0; ; waits += 1) {
    try {
      return await send(`/ui/replay/${path}`, { body: record, timeoutMs: TIMEOUT_MS });
    } catch (error) {
      const busy = error instanceof RequestError && error.code === "slow_down";
      if (!busy || waits === MAX_WAITS) throw error;
    }
    await new Promise((done) => setTimeout(done, BUSY_WAIT_MS));
  }
}

export class OpenedRecord {
  /** @type {Map<string, Promise<Chunk>>} */
  #chunks = new Map();

  /** @param {Blob} record @param {Outline} outline */
  constructor(record, outline) {
    this.record = record;
    this.outline = outline;
  }

  /** Throws `RequestError` if the record is invalid. @param {Blob} given */
  static async open(given) {
    const most = page.mostMegabytes ?? 0;
    if (given.size > most * 1e6) {
      throw new RequestError(
        "too_large",
        say(
          "This page takes a record of up to {most} MB. For a longer one, use “gamester review” in a terminal.",
          { most },
        ),
      );
    }
    // A copy, because a browser refuses to read a file again once it has changed on disk.
    const record = new Blob([await given.arrayBuffer()]);
    return new OpenedRecord(record, await postRecord("outline", record));
  }

  /** The record that a link carries. @param {string} packed */
  static async unpack(packed) {
    const { text } = await postRecord("unpack", new Blob([packed]));
    return OpenedRecord.open(new Blob([text]));
  }

  /** As a link carries it. Throws `RequestError` if it is too long. @returns {Promise<string>} */
  async packed() {
    return (await postRecord("pack", this.record)).packed;
  }

  /** @param {"position" | "values" | "solution"} topic @param {ReplayPosition} position */
  ask(topic, { deal, made, side }) {
    const query = `deal=${deal}&made=${made}${side === null ? "" : `&side=${side}`}`;
    return postRecord(`${topic}?${query}`, this.record);
  }

  /** The scene after `made` moves, the lines that led to it, and the deal's whole story. */
  async frame(
    /** @type {number} */ deal,
    /** @type {number} */ made,
    /** @type {ReplaySide} */ side,
  ) {
    const { framesPerChunk, deals } = this.outline;
    const number = Math.floor(made / framesPerChunk);
    const { earlier, frames } = await this.#chunk(deal, number, side);
    // Prefetch the next chunk. If that fails, it is fetched again when needed.
    if ((number + 1) * framesPerChunk <= deals[deal - 1].moves)
      this.#chunk(deal, number + 1, side).catch(() => {});
    else if (deal < deals.length) this.#chunk(deal + 1, 0, side).catch(() => {});
    const story = [...earlier];
    let retold = false;
    for (const { kept, lines } of frames.slice(0, (made % framesPerChunk) + 1)) {
      retold = story.splice(kept, Infinity, ...lines).length > 0;
    }
    return { ...frames[made % framesPerChunk], story, retold };
  }

  /** @param {number} deal @param {number} number @param {ReplaySide} side @returns {Promise<Chunk>} */
  #chunk(deal, number, side) {
    const path = `frames?deal=${deal}&number=${number}${side === null ? "" : `&side=${side}`}`;
    const chunk =
      this.#chunks.get(path) ??
      postRecord(path, this.record).catch((error) => {
        this.#chunks.delete(path);
        throw error;
      });
    this.#chunks.delete(path);
    this.#chunks.set(path, chunk);
    if (this.#chunks.size > MAX_CACHED_CHUNKS) this.#chunks.delete([...this.#chunks.keys()][0]);
    return chunk;
  }

  reviews() {
    return reviewsOf(this.record);
  }
}

/**
 * Yields the review so far, until it is done or no longer wanted.
 * @param {Blob} record @returns {AsyncGenerator<Review>}
 */
export async function* reviewsOf(record, isWanted = () => true) {
  // Tables that this browser holds share a thread with the review, and must not wait for it.
  const brief = capabilities.remoteTables ? "" : "&brief=1";
  for (let after = 0, done = false; !done && isWanted(); ) {
    /** @type {Review} */
    const found = await postRecord(`review?after=${after}${brief}`, record);
    done = found.done;
    if (found.reviewed < after || !found.accounts) continue; // it is still catching up
    after = found.reviewed;
    yield found;
  }
}

/** Undefined if it was no longer wanted. @param {string} text a record @param {() => boolean} [isWanted] */
export async function wholeReview(text, isWanted) {
  for await (const review of reviewsOf(new Blob([text]), isWanted)) if (review.done) return review;
}
