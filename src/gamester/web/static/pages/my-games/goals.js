// What there is to do at one game: what is done, and the one next step.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { href } from "../../lib/platform.js";
import { loadValue } from "../../lib/storage.js";
import { againstBots, bestTable } from "../../shared/new-table/against-bots.js";
import { openTable } from "../../shared/new-table/open-table.js";
import { isLearnt } from "../../shared/saved/lesson-progress.js";
import { button, visuallyHidden } from "../../ui/widgets.js";

/** A goal with no `bots` is the lesson. @typedef {{label: string, done: boolean, bots?: string}} Goal */

/** @param {GameInfo} game @param {CountedMatch[]} matches of that game */
export function goalsAt(game, matches) {
  // The day's deals are always against casual bots.
  const beaten = matches.map(({ beat, day, won }) => beat ?? (day && won && "casual")).filter(Boolean);
  const feat = page.featGoals?.[game.name];
  /** @type {Goal[]} */
  const lesson = game.hasLesson ? [{ label: say("Take the lesson"), done: isLearnt(game.name) }] : [];
  /** @type {Goal[]} */
  const played = [
    { label: say("Beat casual bots"), done: beaten.length > 0, bots: "casual" },
    { label: say("Beat the experts"), done: beaten.includes("expert"), bots: "expert" },
    ...(feat ? [{ label: feat, done: matches.some((each) => each.feat), bots: "casual" }] : []),
  ];
  const all = [...lesson, ...played];
  // Someone who already wins is sent to the lesson last.
  const next = (beaten.length ? [...played, ...lesson] : all).find(({ done }) => !done);
  if (next) return { all, next };
  const again = { label: say("Beat the experts again"), done: false, bots: "expert" };
  return { all: [...all, again], next: again };
}

/** @param {GameInfo} game @param {Goal} goal */
function stepButton(game, { label, bots }) {
  const props = { "aria-label": `${label}: ${game.title}` };
  if (!bots) return h("a.button", { href: href(`/learn/${game.name}`), ...props }, label);
  return button(label, () => openTable(async () => againstBots(bestTable(game), loadValue("name"), bots)), props);
}

/** @param {GameInfo} game @param {CountedMatch[]} matches of that game */
export function goalList(game, matches) {
  const { all, next } = goalsAt(game, matches);
  return h(
    "ul.goals",
    null,
    all.map((goal) =>
      h(
        "li",
        { key: goal.label, classes: { done: goal.done, "next-step": goal === next } },
        goal === next ? stepButton(game, goal) : [goal.label, visuallyHidden(` (${goal.done ? say("done") : say("not yet")})`)],
      ),
    ),
  );
}
