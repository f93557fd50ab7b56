// A finished attempt beside the expert's, and a line to share.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { guestUrl, href } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { button } from "../../ui/widgets.js";
import { attemptOn, currentRun, daysInARow, formatDay, isFirstAttempt, today } from "../saved/attempts.js";
import { scoreText, withUnit } from "../saved/outcome.js";
import { expertAt } from "./expert.js";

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
  return `${title.join(" · ")}. ${result}${run} ${guestUrl(day === today() ? "/daily" : `/daily#${day}`)}`;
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

/** The run of days, and what there is to come back for. @param {string} day @param {string | undefined} nextGame */
function whatNext(day, nextGame) {
  const current = currentRun();
  const next =
    day === today()
      ? nextGame && say("Tomorrow: {game}", { game: gameByName(nextGame).title })
      : !attemptOn(today()) && h("a", { href: href("/daily#today") }, say("Play today's deals"));
  return (current > 0 || next) && h("p.what-next", null, current > 0 && h("b", null, daysInARow(current)), next && h("span", null, next));
}

/** @param {DailyAttempt} attempt @param {MatchOutcome} own @param {() => void} redraw */
export function comparison(attempt, own, redraw) {
  const { day, code } = attempt;
  const { outcome: expert, nextGame, status } = expertAt(`/ui/daily/expert?day=${day}`, redraw);
  const result = expert && !own.closed && verdict(own, expert);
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
    result && h("p", null, h("b", null, result)),
    status,
    whatNext(day, nextGame),
    isFirstAttempt(day, code)
      ? result && sharing(lineToShare(attempt, result))
      : h("p.about", null, attemptOn(day) ? say("This was a repeat, and is not scored.") : say("A past day is not scored, and adds nothing to your run.")),
  );
}
