// What the results show differently for the day's deals.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { href } from "../../../lib/platform.js";
import { comparison } from "../../../shared/daily/comparison.js";
import { dayOf } from "../../../shared/saved/attempts.js";
import { draw } from "../core/draw.js";

/** @param {TableContext} context */
export function dailyPanel({ state: { room, game } }) {
  const day = dayOf(room);
  return (
    day &&
    room.outcome &&
    h(
      "section.daily-result.paper.panel",
      null,
      h("h3", null, say("The day's deals")),
      comparison({ day, code: room.code, game }, room.outcome, draw),
    )
  );
}

/** In place of Play again, since the table has only one match. */
export const dailyLinks = () => [
  h("a.button", { href: href("/my-games") }, say("My games")),
  h("a.button", { href: href("/") }, say("Another game")),
];
