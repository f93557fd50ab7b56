// The home page's links for someone who comes back: the day's deals, its puzzle and My games.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { href } from "../../lib/platform.js";
import { attemptOn, currentRun, daysInARow, today } from "../../shared/saved/attempts.js";
import { resultText } from "../../shared/saved/outcome.js";
import { isDaySolved } from "../../shared/saved/puzzle-progress.js";

/** @param {string} address @param {string} title @param {string} line */
const shortcut = (address, title, line) =>
  h("a.shortcut", { href: href(address) }, h("b", null, title), " ", h("small", null, line));

function dailyLine() {
  const attempt = attemptOn(today());
  if (!attempt) return say("The same cards for everyone");
  const { outcome } = attempt;
  if (!outcome) return say("Go on where you left off");
  return outcome.closed ? say("Ended early") : say("Today: {result}", { result: resultText(outcome) });
}

export function shortcuts() {
  const current = currentRun();
  const run = current > 0 ? ` · ${daysInARow(current)}` : "";
  return h(
    "div.shortcuts",
    null,
    shortcut("/daily", say("The day's deals"), dailyLine() + run),
    isDaySolved(today())
      ? shortcut("/puzzles", say("Puzzles"), say("Today's is solved"))
      : shortcut("/puzzles/today", say("Daily puzzle"), say("One move wins")),
    shortcut("/my-games", say("My games"), say("Wins and progress")),
  );
}
