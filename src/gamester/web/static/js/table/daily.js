// What a table's page shows differently for the day's deals.

import { dayOf, formatDay, isFirstAttempt } from "../daily/attempts.js";
import { comparison } from "../daily/comparison.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { href } from "../lib/platform.js";

/** In place of a prepared deal's mark. @param {Room} room */
export function dailyMark(room) {
  const day = dayOf(room);
  if (!day) return null;
  return room.you === null || isFirstAttempt(day, room.code)
    ? say("The prepared deals of {day}.", { day: formatDay(day) })
    : say("The prepared deals of {day}. A repeat: not scored.", { day: formatDay(day) });
}

/** @param {TableContext} context */
export function dailyPanel({ state: { room, game }, redraw }) {
  const day = dayOf(room);
  return (
    day &&
    room.outcome &&
    h(
      "section.daily-result.paper.panel",
      null,
      h("h3", null, say("The day's deals")),
      comparison({ day, code: room.code, game }, room.outcome, redraw),
    )
  );
}

/** In place of Play again, since the table has only one match. */
export const dailyLinks = () => [
  h("a.button", { href: href("/my-games") }, say("My games")),
  h("a.button", { href: href("/") }, say("Another game")),
];
