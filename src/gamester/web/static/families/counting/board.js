// The One-and-Thirty family: one hand at a time in the middle, and one's own running total.

import { card, fan } from "../../art/cards.js";
import { lastLine, pot } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { verbatim } from "../../ui/widgets.js";
import { effects } from "./effects.js";

/** @type {Partial<FamilyBoard>} */
export const familyBoard = {
  ...effects,
  centre: (board) =>
    h(
      "div.counting-centre",
      null,
      h("div.stakes", null, pot(board.scene.pot), bone(board)),
      spotlight(board),
      h(
        "div.stock",
        { "data-anchor": "pack" },
        h("span.card.back"),
        h("span.caption", null, say("Target")),
        h("b.figure", null, board.scene.particulars.target),
      ),
    ),

  hand: (board, me) => [fan(me.cards, `seat-${me.seat}`), total(board, me.seat)],
  tableClasses: ({ me, scene }) => ({
    "own-total-in-centre": me?.to_act && !scene.particulars.answers[me.seat],
  }),
  idleStatus: ({ animating }) => (animating ? say("The showdown.") : ""),

  lineDelay(line, delays) {
    if (line.kind === "showdown") return delays.hand / 2;
    return line.kind === "shown" ? delays.hand : 0;
  },

  rewind(scene, _told, pendingLines) {
    const { face_up: faceUp, back, totals } = scene.particulars;
    /** @param {number} seat */
    const hidden = (seat) =>
      !scene.seats[seat].you &&
      pendingLines.some((line) => line.kind === "shown" && line.seat === seat);
    return {
      ...scene,
      seats: scene.seats.map((seat) =>
        hidden(seat.seat)
          ? {
              ...seat,
              note: "",
              cards: seat.cards.map((face) => (faceUp.includes(face.name) ? face : back)),
            }
          : seat,
      ),
      particulars: {
        ...scene.particulars,
        totals: scene.seats.map(({ seat }) => (hidden(seat) ? null : totals[seat])),
      },
    };
  },
};

/** @param {BoardContext} board @param {number} seat */
function total({ scene }, seat) {
  const { totals, target } = scene.particulars;
  const count = totals[seat];
  if (count === null) return null;
  const verdict =
    count > target
      ? say("over")
      : count === target
        ? say("a Hitter!")
        : say("of {target}", { target });
  return h(
    "span.total",
    {
      classes: { over: count > target, hit: count === target },
      vars: { share: Math.min(1, count / target) },
    },
    h("b", null, count),
    " ",
    h("span", null, verdict),
  );
}

/** @param {BoardContext} board */
function bone(board) {
  const line = lastLine(board, "bone");
  return (
    line &&
    h(
      "div.bone",
      null,
      card(line.cards[0], null),
      h("span.caption", null, say("The Bone")),
      verbatim(board.scene.seats[line.seat ?? 0].name),
    )
  );
}

/** Whoever is drawing, showing or has won. @param {BoardContext} board */
function spotlight(board) {
  const { scene } = board;
  const seat =
    scene.seats.find((each) => each.to_act) ??
    scene.seats[lastLine(board, "shown", "won")?.seat ?? -1];
  if (!seat)
    return h("div.spotlight", null, h("b.holder", null, scene.bill ? "" : say("The showdown.")));
  const answer = seat.to_act && scene.particulars.answers[seat.seat];
  return h(
    "div.spotlight.fitted",
    { key: seat.seat, classes: { questioned: answer, "own-turn": seat.you && seat.to_act } },
    answer && h("p.question", null, say("“Hannikin, canst abide it?”")),
    h("span.holder", null, verbatim(seat.name)),
    answer &&
      h("p.answer.paper", null, h("b", null, answer.said), " ", h("span", null, answer.meaning)),
    !answer && !(seat.you && seat.to_act) && fan(seat.cards, null),
    !answer && total(board, seat.seat),
  );
}
