// The expert's result on the same deals, which is fetched once for a page.

import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { button } from "../../ui/widgets.js";

const TIMEOUT_MS = 130_000;
const BUSY_WAIT_MS = 2000;

/** @typedef {{outcome?: MatchOutcome, next_game?: string, problem?: string}} ExpertAnswer */

/** By address. @type {Map<string, ExpertAnswer>} */
const answers = new Map();

/** @param {string} address @param {() => void} redraw */
async function fetchExpert(address, redraw) {
  /** @type {ExpertAnswer} */
  let answer = {};
  answers.set(address, answer);
  while (!answer.outcome && !answer.problem) {
    try {
      answer = await send(address, { timeoutMs: TIMEOUT_MS });
    } catch (error) {
      const { code, message } = /** @type {import("../../lib/http.js").RequestError} */ (error);
      if (code === "slow_down") await new Promise((done) => setTimeout(done, BUSY_WAIT_MS));
      else answer = { problem: message };
    }
  }
  answers.set(address, answer);
  redraw();
}

/** `outcome` is missing while it plays, and `status` says how far it is. @param {string} address @param {() => void} redraw */
export function expertAt(address, redraw) {
  if (!answers.has(address)) fetchExpert(address, redraw);
  const { outcome, next_game, problem } = answers.get(address) ?? {};
  const retry = () => {
    answers.delete(address);
    redraw();
  };
  const text = outcome
    ? say("The expert had your seat, the same packs and the same bots.")
    : say("The expert is playing the same deals from your seat…");
  const status = [h("p.about", { role: "status" }, problem ?? text), problem && button(say("Try again"), retry)];
  return { outcome, nextGame: next_game, status };
}
