// A finished attempt beside the expert's, and a line to share.

import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { guestUrl } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { button } from "../../ui/widgets.js";
import { currentRun, daysInARow, formatDay, isFirstAttempt } from "../saved/attempts.js";
import { scoreText, withUnit } from "../saved/outcome.js";

const TIMEOUT_MS = 130_000;
const BUSY_WAIT_MS = 2000;

/** By day. Both fields are missing while it plays. @type {Map<string, {outcome?: MatchOutcome, problem?: string}>} */
const experts = new Map();

/** @param {string} day @param {() => void} redraw */
async function fetchExpert(day, redraw) {
  experts.set(day, {});
  let outcome, problem;
  while (!outcome && !problem) {
    try {
      ({ outcome } = await send(`/ui/daily/expert?day=${day}`, { timeoutMs: TIMEOUT_MS }));
    } catch (error) {
      const { code, message } = /** @type {import("../../lib/http.js").RequestError} */ (error);
      if (code === "slow_down") await new Promise((done) => setTimeout(done, BUSY_WAIT_MS));
      else problem = message;
    }
  }
  experts.set(day, { outcome, problem });
  redraw();
}

/** @param {MatchOutcome} own @param {MatchOutcome} expert */
function verdict(own, expert) {
  const amount = withUnit(Math.abs(own.score - expert.score), own.in_points);
  if (own.score === expert.score) return say("Level with the expert.");
  return own.score > expert.score
    ? say("Ahead of the expert by {amount}.", { amount })
    : say("Behind the expert by {amount}.", { amount });
}

/** It has no score, which would tell how good the cards are. @param {DailyAttempt} attempt @param {string} result */
function lineToShare({ day, game }, result) {
  const current = currentRun();
  const title = ["Gamester", say("The day's deals"), formatDay(day), gameByName(game).title];
  const run = current > 1 ? ` ${daysInARow(current)}.` : "";
  return `${title.join(" · ")}. ${result}${run} ${guestUrl("/daily")}`;
}

/** @param {string} line */
function sharing(line) {
  const copy = () =>
    navigator.clipboard.writeText(line).then(
      () => toast(say("The line is copied.")),
      () => toast(say("Select the line, and copy it.")),
    );
  return [
    h("p.share-line.about", null, line),
    // Plain HTTP has no clipboard; there, one tap selects the whole line.
    navigator.clipboard
      ? button(say("Copy, to share"), copy)
      : h("p.about", null, say("Select the line, and copy it.")),
  ];
}

/** @param {DailyAttempt} attempt @param {MatchOutcome} own @param {() => void} redraw */
export function comparison(attempt, own, redraw) {
  const { day, code } = attempt;
  if (!experts.has(day)) fetchExpert(day, redraw);
  const { outcome: expert, problem } = experts.get(day) ?? {};
  const result = expert && !own.closed && verdict(own, expert);
  const retry = () => {
    experts.delete(day);
    redraw();
  };
  /** @param {string} who @param {string} score */
  const figure = (who, score) => h("div", null, h("dt.caption", null, who), h("dd", null, score));
  return h(
    "div.comparison",
    null,
    h(
      "dl",
      null,
      figure(say("Your result"), own.closed ? say("Ended early") : scoreText(own)),
      figure(say("The expert's"), expert ? scoreText(expert) : "…"),
    ),
    h(
      "p",
      { role: "status" },
      result && h("b", null, result, " "),
      problem ??
        (expert
          ? say("It had your seat, the same packs and the same bots.")
          : say("The expert is playing the same deals from your seat…")),
    ),
    problem && button(say("Try again"), retry),
    isFirstAttempt(day, code)
      ? result && sharing(lineToShare(attempt, result))
      : h("p.about", null, say("This was a repeat, and is not scored.")),
  );
}
