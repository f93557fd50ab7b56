// The parts of every table, in reading order.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { bill, isHuge, isLong, ownSeats } from "./bill.js";
import { dock } from "./dock/dock.js";
import { momentOverlay } from "./playback/moment.js";
import { seatRow } from "./seats.js";
import { latestLines } from "./story.js";

/** @param {number} seats */
const sizeClass = (seats) =>
  seats <= 3 ? "few" : seats <= 6 ? "some" : seats <= 12 ? "many" : "crowd";

/** @param {BoardContext} board @param {FamilyBoard} family @param {Moment} [moment] */
export function layout(board, family, moment) {
  const { scene, me } = board;
  // Clockwise from one's own left. With no seat, the far side of the table and then the near.
  const others = me
    ? [...scene.seats.slice(me.seat + 1), ...scene.seats.slice(0, me.seat)]
    : scene.seats;
  const far = me || family.singleSeatRow ? others.length : Math.ceil(others.length / 2);
  return h(
    "div.table",
    {
      "data-family": scene.family,
      "data-crowd": sizeClass(others.length),
      classes: {
        seated: me,
        "big-screen": board.bigScreen,
        "has-bill": scene.bill,
        "long-bill": isLong(scene.bill),
        "huge-bill": isHuge(scene.bill),
        ...family.tableClasses?.(board),
      },
    },
    h(
      "div.felt",
      null,
      seatRow(board, family, others.slice(0, far), "far"),
      h("div.centre", { "data-anchor": "centre" }, family.centre(board)),
      seatRow(board, family, others.slice(far), "near"),
    ),
    moment && momentOverlay(moment),
    h(
      "div.side",
      null,
      scene.bill && bill(scene.bill, ownSeats(scene, board.sharedSeats), board.underBill),
      h(
        "section.story",
        { "aria-label": say("What has happened") },
        latestLines(board),
      ),
      board.corner && h("div.corner", null, board.corner),
    ),
    dock(board, family),
  );
}
