// The players round the table.

import { COLOURS, avatar, portraitUrl } from "../art/avatars.js";
import { fan } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { formatSigned, plural, say } from "../lib/i18n.js";
import { keepFitted } from "../ui/fit.js";
import { richText } from "../ui/rich-text.js";
import { verbatim, visuallyHidden } from "../ui/widgets.js";
import { avatarByName } from "./default-avatars.js";
import { chipCount } from "./pieces.js";
import { effectOf } from "./playback/effects.js";

/** @param {BoardContext} board @param {FamilyBoard} family @param {Seat[]} seats @param {"far" | "near"} side */
export function seatRow(board, family, seats, side) {
  if (!seats.length) return null;
  // A row that scrolls must be focusable, for the keyboard.
  const tabindex = family.singleSeatRow || seats.length > 12 ? 0 : null;
  return h(
    `ul.seats.${side}`,
    { "aria-label": say("Players"), tabindex, "data-count": seats.length, mounted: keepFitted },
    seats.map((seat) =>
      h(
        "li.seat",
        { key: seat.seat, classes: { ...seatClasses(board, seat), "has-role": seat.role } },
        nameplate(board, seat),
        h(
          "div.seat-cards",
          null,
          family.seatCards ? family.seatCards(board, seat) : fan(seat.cards, `seat-${seat.seat}`),
        ),
        note(board, seat),
      ),
    ),
  );
}

/** @param {BoardContext} board @param {Seat} seat */
export function seatClasses(board, { seat }) {
  return {
    awaited: board.awaited.includes(seat),
    "deal-winner": board.shownLines.some(
      (line) => line.seat === seat && effectOf(board.scene, line).wins,
    ),
  };
}

/** @param {BoardContext} board @param {number} seat */
const avatarOf = ({ avatars, scene }, seat) => avatars?.[seat] ?? avatarByName(scene.seats[seat]);

/** What marks a bet or a card as this seat's. @param {BoardContext} board @param {number} seat */
export const seatAvatar = (board, seat) => avatar(avatarOf(board, seat), { label: board.scene.seats[seat].name });

/** @param {BoardContext} board @param {Seat} seat */
export function nameplate(board, seat) {
  const gain = board.scene.bill?.gains[seat.seat];
  const scored = board.animating ? null : seat.points;
  const { awaited, "deal-winner": winner } = seatClasses(board, seat);
  const look = avatarOf(board, seat.seat);
  return h(
    "div.nameplate",
    { "data-anchor": `seat-${seat.seat}`, vars: { fill: COLOURS[look.colour].fill } },
    // A face waits for the bill, or it would give away an ending that is still being played out.
    avatar(look, { mood: board.scene.bill && board.moods?.[seat.seat] }),
    h(
      "span.who",
      null,
      winner && icon("crown"),
      h("span.name", null, verbatim(seat.name)),
      board.seatInfo?.[seat.seat]?.bot && [!portraitUrl(look) && icon("bot"), visuallyHidden(say("bot"))],
      awaited && visuallyHidden(say("to move")),
    ),
    h(
      "span.score",
      { classes: { "has-gain": gain, "has-points": scored !== null } },
      chipCount(seat.balance),
      scored !== null && h("span.points", null, points(board, scored)),
      gain ? h("b.gain", { classes: { loss: gain < 0 } }, formatSigned(gain)) : null,
    ),
    seat.role && h("span.role", null, seat.role),
  );
}

/** @param {BoardContext} board @param {number} scored */
function points({ scene }, scored) {
  const target = scene.particulars.points_to_win;
  return target
    ? say("{scored}/{target} pts", { scored, target })
    : plural("{n} pt", "{n} pts", scored);
}

/** @param {BoardContext} board @param {Seat} seat */
export function note(board, seat) {
  const remark = board.seatInfo?.[seat.seat]?.remark;
  return h(
    "p.note",
    null,
    h("span", null, richText(seat.note)),
    remark && h("span.remark", null, remark),
  );
}
