// Manille and Comet: the run, the card that it needs, and the cards already gone.

import { fan, indexOf } from "../../art/cards.js";
import { isRed, SUITS, suitSign } from "../../art/suits.js";
import { actionControls } from "../../board/dock/controls.js";
import { lastLine, pot, rowByKey } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { verbatim } from "../../ui/widgets.js";
import { effects } from "./effects.js";
import { nineOrders } from "./nine.js";
import { openHands } from "./open-hands.js";

const MAX_BACKS = 13;

/** @type {Partial<FamilyBoard>} */
export const familyBoard = {
  ...effects,
  tableExtras: ({ state }) => ({ mayArm: state.room.may_arm }),
  centre: (board) =>
    h(
      "div.runs-centre",
      null,
      h(
        "div.run-line",
        {
          classes: {
            "has-pot": board.scene.particulars.has_pot,
            "has-needed": rowByKey(board, "needed"),
          },
        },
        board.scene.particulars.has_pot && pot(board.scene.pot),
        run(board),
        needed(board),
      ),
      goneCards(board),
    ),

  seatCards(board, seat) {
    const count = seat.cards.length;
    return [
      h("span.backs", { "aria-hidden": true }, fan(seat.cards.slice(0, MAX_BACKS), null)),
      count > 0 &&
        h("b.left", { role: "img", "aria-label": plural("{n} card", "{n} cards", count) }, count),
      hasPassed(board, seat.seat) && h("span.passed", null, say("pass")),
    ];
  },

  controls: (board) => [actionControls(board), nineOrders(board)],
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

/** @param {BoardContext} board */
function run(board) {
  const row = rowByKey(board, "run");
  const player = board.scene.seats[lastLine(board, "play")?.seat ?? -1];
  const stopped = !rowByKey(board, "needed") && !lastLine(board, "went_out");
  return h(
    "div.run.fitted",
    { classes: { stopped } },
    row ? fan(row.cards, "run") : h("span.card.vacant"),
    h(
      "span.caption",
      null,
      !row
        ? say("Any card starts a run")
        : stopped
          ? say("The run has ended")
          : [row.label, player && [" · ", verbatim(player.name)]],
    ),
  );
}

/** @param {BoardContext} board */
function needed(board) {
  const row = rowByKey(board, "needed");
  return (
    row &&
    h(
      "div.needed.fitted",
      { classes: { dead: row.note } },
      fan(row.cards, null),
      h("span.caption", null, row.note || row.label),
    )
  );
}

/** @param {BoardContext} board */
const seenCards = ({ scene }) => scene.seats.flatMap(({ cards }) => cards.filter(({ name }) => name));

/** The whole pack, suit by suit. @param {BoardContext} board */
function goneCards(board) {
  /** @param {CardFace[]} [faces] */
  const names = (faces = []) => new Set(faces.map((face) => face.name));
  const played = rowByKey(board, "gone")?.cards ?? [];
  const gone = names([...played, ...(rowByKey(board, "removed")?.cards ?? [])]);
  const mine = names(board.me?.cards);
  const wanted = names(rowByKey(board, "needed")?.cards);
  const pack = Object.values(page.faces);
  const isOpen = board.me && pack.length === gone.size + names(seenCards(board)).size;
  const label = say("Cards gone: {cards}", {
    cards:
      pack
        .filter((face) => gone.has(face.name))
        .map((face) => face.spoken)
        .join(", ") || "—",
  });
  return h(
    "div.gone-cards",
    null,
    h(
      "div.pack",
      { role: "img", "aria-label": label },
      SUITS.map((suit) => [
        suitSign(suit),
        pack
          .filter((face) => face.name?.endsWith(suit))
          .map((face) =>
            h(
              "span",
              {
                classes: {
                  red: isRed(suit),
                  gone: gone.has(face.name),
                  mine: mine.has(face.name),
                  wanted: wanted.has(face.name),
                },
              },
              indexOf(face),
            ),
          ),
      ]),
    ),
    h(
      "p.key",
      { "aria-hidden": true },
      h("span", null, h("i.gone"), say("gone")),
      board.me && h("span", null, h("i.mine"), say("yours")),
      h("span", null, h("i"), isOpen ? say("your opponent’s") : say("not seen yet")),
    ),
  );
}
