// Manille and Comet: the run on the cloth, and one's hand set out in the whole pack.

import { fan } from "../../art/cards.js";
import { rowByKey } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { effects } from "./effects.js";
import { nineOrders } from "./nine.js";
import { openHands } from "./open-hands.js";
import { pack } from "./pack.js";
import { runLine } from "./run.js";

const MAX_BACKS = 13;

/** @type {Partial<FamilyBoard>} */
export const familyBoard = {
  ...effects,
  tableExtras: ({ state }) => ({ mayArm: state.room.may_arm }),
  centre: (board) => h("div.runs-centre", null, runLine(board), !board.me && pack(board)),
  hand: pack,

  seatCards(board, seat) {
    const count = seat.cards.length;
    return [
      h("span.backs", { "aria-hidden": true }, fan(seat.cards.slice(0, MAX_BACKS), null)),
      count > 0 &&
        h("b.left", { role: "img", "aria-label": plural("{n} card", "{n} cards", count) }, count),
      hasPassed(board, seat.seat) && h("span.passed", null, say("pass")),
    ];
  },

  besideStatus: nineOrders,
  idleStatus,
  laysCards: true,
  openHands,
  lessonExtras: ({ look }, asksForMove) =>
    asksForMove && look === "nine" ? { mayArm: true, orders: { nine: "auto" } } : {},
  lessonAnswer: (orders) => (orders.nine === "auto" ? null : `nine ${orders.nine}`),
};

/** @param {BoardContext} board */
function idleStatus(board) {
  if (board.orders?.to_lay?.length) return say("Your card is next.");
  const row = rowByKey(board, "needed");
  if (!row || row.note || row.cards.length !== 1) return say("The run goes on…");
  return say("Who has {card}?", { card: row.cards[0].text });
}

/** In the latest round of passes. @param {BoardContext} board @param {number} seat */
function hasPassed(board, seat) {
  const { shownLines, scene } = board;
  const latest = shownLines
    .filter((line) => line.kind === "play" || line.kind === "pass")
    .slice(-2);
  const passes = latest.filter((line) => line.kind === "pass").at(-1);
  const played =
    latest.at(-1)?.kind === "play" && (latest.at(-1)?.seat === seat || !rowByKey(board, "needed"));
  return !scene.bill && !played && passes?.seats.includes(seat);
}
