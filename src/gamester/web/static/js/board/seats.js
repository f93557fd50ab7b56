// The players round the table.

import { fan } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { keepFitted } from "../lib/fit.js";
import { unseen } from "../lib/widgets.js";
import { plural, say, signed } from "../lib/i18n.js";
import { lastTold, purse } from "./pieces.js";

/** @param {Moment} moment @param {Family} family @param {Seat[]} seats @param {"far" | "near"} side */
export function seatRow(moment, family, seats, side) {
  if (!seats.length) return null;
  // A throng scrolls, and so must be within the keyboard's reach.
  const tabindex = moment.scene.track.length || seats.length > 12 ? 0 : null;
  return h(
    `ul.seats.${side}`,
    { "aria-label": say("Players"), tabindex, vars: { seats: seats.length }, mounted: keepFitted },
    seats.map((seat) =>
      h(
        "li.seat",
        { key: seat.seat, classes: standing(moment, seat) },
        plaque(moment, seat),
        h(
          "div.held",
          null,
          family.seatCards ? family.seatCards(moment, seat) : fan(seat.cards, `seat-${seat.seat}`),
        ),
        note(moment, seat),
      ),
    ),
  );
}

/** @param {Moment} moment @param {Seat} seat */
export function standing(moment, { seat }) {
  return {
    awaited: moment.awaited.includes(seat),
    victor: lastTold(moment, "won", "went_out")?.seat === seat,
  };
}

/** @param {Moment} moment @param {Seat} seat */
export function plaque(moment, seat) {
  const gain = moment.scene.bill?.gains[seat.seat];
  const { awaited, victor } = standing(moment, seat);
  return h(
    "div.plaque",
    { "data-anchor": `seat-${seat.seat}` },
    h(
      "span.who",
      null,
      victor && icon("crown"),
      h("bdi.name", null, seat.name),
      moment.sitters?.[seat.seat]?.bot && [icon("bot"), unseen(say("bot"))],
      awaited && unseen(say("to move")),
    ),
    h(
      "span.worth",
      null,
      purse(seat.balance),
      seat.points !== null &&
        !moment.telling &&
        h("span.points", null, points(moment, seat.points)),
      gain ? h("b.gain", { classes: { loss: gain < 0 } }, signed(gain)) : null,
    ),
    seat.role && h("span.role", null, seat.role),
  );
}

/** @param {Moment} moment @param {number} scored */
function points({ scene }, scored) {
  const target = scene.particulars.points_to_win;
  return target
    ? say("{scored}/{target} pts", { scored, target })
    : plural("{n} pt", "{n} pts", scored);
}

/** @param {Moment} moment @param {Seat} seat */
export function note(moment, seat) {
  const remark = moment.sitters?.[seat.seat]?.remark;
  return h(
    "p.note",
    null,
    h("span", null, prose(seat.note)),
    remark && h("span.remark", null, remark),
  );
}
