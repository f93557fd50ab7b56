// The parts of every table, in reading order.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { bill, isHuge, isLong } from "./bill.js";
import { dock } from "./dock.js";
import { seatRow } from "./seats.js";
import { latestLines } from "./story.js";

/** @param {number} seats */
const crowdOf = (seats) =>
  seats <= 3 ? "few" : seats <= 6 ? "some" : seats <= 12 ? "many" : "throng";

/** @param {Moment} moment @param {Family} family */
export function layout(moment, family) {
  const { scene, me } = moment;
  // Clockwise from one's own left. With no seat, the far side of the table and then the near.
  const others = me
    ? [...scene.seats.slice(me.seat + 1), ...scene.seats.slice(0, me.seat)]
    : scene.seats;
  const far = me || scene.track.length ? others.length : Math.ceil(others.length / 2);
  return h(
    "div.table",
    {
      "data-family": scene.family,
      "data-crowd": crowdOf(others.length),
      classes: {
        seated: me,
        billed: scene.bill,
        "long-bill": isLong(scene.bill),
        "huge-bill": isHuge(scene.bill),
      },
    },
    h(
      "div.baize",
      null,
      seatRow(moment, family, others.slice(0, far), "far"),
      h("div.centre", { "data-anchor": "centre" }, family.centre(moment)),
      seatRow(moment, family, others.slice(far), "near"),
    ),
    h(
      "div.side",
      null,
      scene.bill && bill(scene.bill, me, moment.underBill),
      h(
        "section.story",
        { "aria-label": say("What has happened") },
        latestLines(moment.told.filter((line) => !(scene.bill && line.on_the_bill))),
      ),
      moment.corner && h("div.corner", null, moment.corner),
    ),
    dock(moment, family),
  );
}
