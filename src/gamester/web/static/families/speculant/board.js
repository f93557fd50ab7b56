// Speculant's board: the best card, and the auction beside it.

import { card, fan } from "../../art/cards.js";
import { suitSign } from "../../art/suits.js";
import { rangeOf } from "../../board/dock/amount.js";
import { actionControls, amountForm, moveButton, moveProps } from "../../board/dock/controls.js";
import { lastLine, pot, rowByKey } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { countdown } from "../../ui/countdown.js";
import { button, toggle, verbatim } from "../../ui/widgets.js";
import { effects } from "./effects.js";
import { bargainButtons, offerDialog, offers, ownOffer } from "./offers.js";
import { threats, trueChance } from "./threats.js";

const QUICK_RAISES = [1, 3, 5, 10];
// A tap this soon after a rival's bid was aimed at the amount that the button had before.
const REACTION_MS = 400;

/** @type {Partial<FamilyBoard>} */
export const familyBoard = {
  ...effects,
  tableExtras: ({ state: { room, scene }, deadline, post }) => ({
    auctionEnds: room.device?.passing ? null : deadline("auction"),
    interest: room.interest,
    showInterest: (amount) => post("interest", { subject: room.interest?.subject, amount }),
    showsChance: room.chances,
    sell: holdsBestCard(room, scene)
      ? (selling) => post("sell", { subject: room.interest?.subject, selling })
      : undefined,
  }),
  settings: ({ state, post }) =>
    toggle(say("Show each card's true chance"), state.room.chances, (chances) => post("settings", { chances })),
  ownSettings: ({ state: { room }, post }) =>
    room.orders?.turn !== undefined &&
    !room.device?.passing && [
      toggle(say("Turn my cards for me"), room.orders.turn, (turn) => post("orders", { turn })),
      toggle(say("Keep until I say"), Boolean(room.orders.keep), (keep) => post("orders", { keep })),
    ],
  centre(board) {
    const { speculator, auction } = board.scene.particulars;
    const voided = isVoided(board);
    const laid = rowByKey(board, "laid");
    const beaten = laid?.cards.filter((face) => !voided || face.name !== speculator.name) ?? [];
    return h(
      "div.speculant-centre",
      null,
      h("div.stakes", null, pot(board.scene.pot), trumps(board)),
      h("div.lot", null, voided ? card(speculator) : lot(board)),
      h("div.sale", null, voided ? speculatorNotice() : auction ? bidding(board) : holding(board)),
      h("div.counting", null, threats(board), trueChance(board)),
      h("div.beaten", { role: "group", "aria-label": laid?.label }, fan(beaten, "laid")),
    );
  },

  tableClasses: (board) => ({ voided: isVoided(board) }),

  controls(board) {
    const bid = board.actions.find((action) => action.verb === "bid");
    if (bid) return bidControls(board, bid);
    return [actionControls(board), bargainButtons(board), offerDialog(board)];
  },

  lineDelay: (line, delays) => (line.kind === "turned" ? delays.row / 2 : 0),
};

/** Whether its holder plays on this device. @param {Room} room @param {Scene | null} scene */
function holdsBestCard({ seats, you, device }, scene) {
  const holder = seats[scene?.particulars.holder];
  return Boolean(holder && (holder.id === you || device?.members.includes(holder.id)));
}

/** @param {BoardContext} board */
const isVoided = (board) => board.scene.particulars.speculator && lastLine(board, "void");

/** @param {BoardContext} board */
function trumps(board) {
  const row = rowByKey(board, "trumps");
  const [turned] = row?.cards ?? [];
  return h(
    "div.trumps",
    null,
    turned
      ? card(turned)
      : h(
          "span.token",
          { role: "img", "aria-label": row?.note },
          suitSign(board.scene.particulars.trumps),
        ),
    h("span.caption", null, row?.label),
  );
}

/** @param {BoardContext} board */
function lot(board) {
  const [best] = rowByKey(board, "best")?.cards ?? [];
  const unseenLot = board.scene.particulars.auction?.unseen;
  return [
    best ? card(best) : !unseenLot && h("span.card.vacant"),
    unseenLot && card(unseenLot, "lot"),
  ];
}

/** @param {BoardContext} board */
function holding(board) {
  const { holder, to_come: toCome } = board.scene.particulars;
  return [
    h("span.caption", null, say("Best card")),
    holder === null
      ? h("span", null, say("None is turned yet"))
      : h("span.holder", null, verbatim(board.scene.seats[holder].name)),
    toCome > 0 && h("span.aside", null, plural("{n} card to come", "{n} cards to come", toCome)),
    offers(board),
  ];
}

/** @param {BoardContext} board */
function bidding({ scene, auctionEnds }) {
  const { bid, bidder } = scene.particulars.auction;
  return h(
    "div.auction.paper",
    null,
    h("span.caption", null, say("For sale")),
    bid
      ? [
          h("b.figure", { key: bid }, bid),
          h("span.bidder", null, verbatim(scene.seats[bidder].name)),
        ]
      : h("span.bidder", null, say("No bid yet")),
    auctionEnds &&
      h("span.timer", null, countdown(auctionEnds), h("span", null, say("Silence is a pass"))),
  );
}

const speculatorNotice = () => [
  h("b.holder", null, say("The Speculator!")),
  h("span", null, say("The deal is void. The pot stays, and grows.")),
];

/** @param {BoardContext} board @param {Action} bid */
function bidControls(board, bid) {
  const { least, most } = rangeOf(bid);
  const { drafts } = board;
  if (least > drafts.leastBid) drafts.raisedAt = performance.now();
  drafts.leastBid = least;
  // With no limit, the highest quick bid is the pot: the most that any card can win.
  const top = Math.max(least, Math.min(most, board.scene.pot));
  const amounts = new Set([...QUICK_RAISES.map((by) => Math.min(top, least - 1 + by)), top]);
  const others = board.actions.filter((action) => action !== bid);
  return [
    h(
      "div.quick-bids",
      { role: "group", "aria-label": say("Quick bids") },
      [...amounts].map((amount, place) => {
        const move = `${bid.move} ${amount}`;
        const tap = () => performance.now() - drafts.raisedAt < REACTION_MS || board.play(move);
        return button([h("span.chip"), amount], tap, {
          ...moveProps(board, move),
          key: place,
          "aria-label": `${bid.label} ${amount}`,
        });
      }),
    ),
    amountForm(
      board,
      { ...bid, initial: ownOffer(board) },
      others.map((action) => moveButton(board, action, false)),
    ),
  ];
}
