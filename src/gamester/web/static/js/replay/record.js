// A record, and what the server makes of it. Every request carries the record itself.

import { Refusal } from "../lib/http.js";
import { page } from "../lib/page.js";
import { say } from "../lib/i18n.js";

const PATIENCE_MS = 130_000;
const MOST_REELS_KEPT = 60;
const BUSY_WAIT_MS = 1500;
const MOST_WAITS = 20;

/** @param {string} path @param {Blob} record @returns {Promise<any>} */
async function ask(path, record) {
  for (let waits = 0; ; waits += 1) {
    const answer = await fetch(`${page.prefix}/ui/replay/${path}`, {
      method: "POST",
      headers: { "Accept-Language": page.language },
      body: record,
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
      .then((response) => response.json())
      .catch(() => null);
    if (!answer)
      throw new Refusal(
        "unreachable",
        say("The server does not answer. Check the Wi-Fi and try again."),
      );
    if (!answer.error) return answer;
    if (answer.error.code !== "slow_down" || waits === MOST_WAITS)
      throw new Refusal(answer.error.code, answer.error.message);
    await new Promise((done) => setTimeout(done, BUSY_WAIT_MS));
  }
}

export class Source {
  /** @type {Map<string, Promise<Reel>>} */
  #reels = new Map();

  /** @param {Blob} record @param {Outline} outline */
  constructor(record, outline) {
    this.record = record;
    this.outline = outline;
  }

  /** Throws `Refusal` if the record is not sound. @param {Blob} given */
  static async open(given) {
    const most = page.mostMegabytes ?? 0;
    if (given.size > most * 1e6) {
      throw new Refusal(
        "too_large",
        say(
          "This page takes a record of up to {most} MB. For a longer one, use “gamester review” in a terminal.",
          { most },
        ),
      );
    }
    // A copy, because a browser refuses to read a file again once it has changed on disk.
    const record = new Blob([await given.arrayBuffer()]);
    return new Source(record, await ask("outline", record));
  }

  /** The scene after so many moves, the lines that led to it, and the deal's whole story. */
  async frame(
    /** @type {number} */ deal,
    /** @type {number} */ made,
    /** @type {ReplaySide} */ side,
  ) {
    const { framesAReel, deals } = this.outline;
    const number = Math.floor(made / framesAReel);
    const { earlier, frames } = await this.#reel(deal, number, side);
    // The next reel is fetched ahead. If that fails, it is asked for again when it is needed.
    if ((number + 1) * framesAReel <= deals[deal - 1].moves)
      this.#reel(deal, number + 1, side).catch(() => {});
    else if (deal < deals.length) this.#reel(deal + 1, 0, side).catch(() => {});
    const story = [...earlier];
    let retold = false;
    for (const { kept, lines } of frames.slice(0, (made % framesAReel) + 1)) {
      retold = story.splice(kept, Infinity, ...lines).length > 0;
    }
    return { ...frames[made % framesAReel], story, retold };
  }

  /** @param {number} deal @param {number} number @param {ReplaySide} side @returns {Promise<Reel>} */
  #reel(deal, number, side) {
    const path = `reel?deal=${deal}&number=${number}${side === null ? "" : `&side=${side}`}`;
    const reel =
      this.#reels.get(path) ??
      ask(path, this.record).catch((error) => {
        this.#reels.delete(path);
        throw error;
      });
    this.#reels.delete(path);
    this.#reels.set(path, reel);
    if (this.#reels.size > MOST_REELS_KEPT) this.#reels.delete([...this.#reels.keys()][0]);
    return reel;
  }

  /** The review, each time a little further on. @returns {AsyncGenerator<Findings>} */
  async *reviews() {
    for (let after = 0, done = false; !done;) {
      /** @type {Findings} */
      const found = await ask(`review?after=${after}`, this.record);
      done = found.done;
      if (found.reviewed < after) continue; // from a process that is still catching up
      after = found.reviewed;
      yield found;
    }
  }
}
