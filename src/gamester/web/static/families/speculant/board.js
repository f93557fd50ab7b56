// Speculant: the best card under the lamp, and the auction beside it.

import { card, fan } from "../../js/art/cards.js";
import { suitSign } from "../../js/art/suits.js";
import { countdown } from "../../js/lib/countdown.js";
import { h } from "../../js/lib/dom.js";
import { button, toggle } from "../../js/lib/widgets.js";
import { plural, say } from "../../js/lib/i18n.js";
import { actionControls, amountForm, moveButton, moveProps, rangeOf } from "../../js/board/controls.js";
import { lastTold, pot, rowCalled } from "../../js/board/pieces.js";

const QUICK_RAISES = [1, 3, 5, 10];
// A tap this soon after a rival's bid was aimed at the amount that the button had before.
const REACTION_MS = 400;

/** @type {Family} */
export const speculant = {
  centre(moment) {
    const { speculator, auction } = moment.scene.particulars;
    const struck = speculator && lastTold(moment, "void");
    const laid = rowCalled(moment, "laid");
    const beaten = laid?.cards.filter((face) => !struck || face.name !== speculator.name) ?? [];
    return h(
      "div.market",
      { classes: { struck } },
      h("div.stakes", null, pot(moment.scene.pot), trumps(moment)),
      h("div.lot", null, struck ? card(speculator) : lot(moment)),
      h(
        "div.sale",
        null,
        struck ? speculatorNotice() : auction ? bidding(moment) : holding(moment),
      ),
      h("div.beaten", { role: "group", "aria-label": laid?.label }, fan(beaten, "laid")),
    );
  },

  controls(moment) {
    const bid = moment.actions.find((action) => action.verb === "bid");
    return bid ? bidControls(moment, bid) : [actionControls(moment), standingOrders(moment)];
  },

  hold: (line, beats) => (line.kind === "turned" ? beats.row / 2 : 0),
};

/** @param {Moment} moment */
function trumps(moment) {
  const row = rowCalled(moment, "trumps");
  const [turned] = row?.cards ?? [];
  return h(
    "div.trumps",
    null,
    turned
      ? card(turned)
      : h(
          "span.token",
          { role: "img", "aria-label": row?.note },
          suitSign(moment.scene.particulars.trumps),
        ),
    h("span.caption", null, row?.label),
  );
}

/** @param {Moment} moment */
function lot(moment) {
  const [best] = rowCalled(moment, "best")?.cards ?? [];
  const unseenLot = moment.scene.particulars.auction?.unseen;
  return [
    best ? card(best) : !unseenLot && h("span.card.vacant"),
    unseenLot && card(unseenLot, "lot"),
  ];
}

/** @param {Moment} moment */
function holding(moment) {
  const { holder, to_come: toCome } = moment.scene.particulars;
  return [
    h("span.caption", null, say("Best card")),
    holder === null
      ? h("span", null, say("None is turned yet"))
      : h("bdi.holder", null, moment.scene.seats[holder].name),
    toCome > 0 && h("span.aside", null, plural("{n} card to come", "{n} cards to come", toCome)),
  ];
}

/** @param {Moment} moment */
function bidding({ scene, auctionEnds }) {
  const { bid, bidder } = scene.particulars.auction;
  return h(
    "div.auction.paper",
    null,
    h("span.caption", null, say("For sale")),
    bid
      ? [h("b.figure", { key: bid }, bid), h("bdi.bidder", null, scene.seats[bidder].name)]
      : h("span.bidder", null, say("No bid yet")),
    auctionEnds &&
      h("span.closing", null, countdown(auctionEnds), h("span", null, say("Silence is a pass"))),
  );
}

const speculatorNotice = () => [
  h("b.holder", null, say("The Speculator!")),
  h("span", null, say("The deal is void. The pot stays, and grows.")),
];

/** @param {Moment} moment @param {Action} bid */
function bidControls(moment, bid) {
  const { least, most } = rangeOf(bid);
  const { drafts } = moment;
  if (least > drafts.leastBid) drafts.raisedAt = performance.now();
  drafts.leastBid = least;
  // With no limit, the highest quick bid is the pot: the most that any card can win.
  const top = Math.max(least, Math.min(most, moment.scene.pot));
  const amounts = new Set([...QUICK_RAISES.map((by) => Math.min(top, least - 1 + by)), top]);
  const others = moment.actions.filter((action) => action !== bid);
  return [
    h(
      "div.quick-bids",
      { role: "group", "aria-label": say("Quick bids") },
      [...amounts].map((amount, place) => {
        const move = `${bid.move} ${amount}`;
        const tap = () => performance.now() - drafts.raisedAt < REACTION_MS || moment.play(move);
        return button([h("span.chip"), amount], tap, {
          ...moveProps(moment, move),
          key: place,
          "aria-label": `${bid.label} ${amount}`,
        });
      }),
    ),
    amountForm(
      moment,
      bid,
      others.map((action) => moveButton(moment, action, false)),
    ),
  ];
}

/** @param {Moment} moment */
const standingOrders = ({ orders, order }) =>
  orders &&
  h(
    "div.orders",
    null,
    toggle(say("Turn my cards for me"), orders.turn, (turn) => order({ turn })),
    toggle(say("Keep until I say"), orders.keep, (keep) => order({ keep })),
  );
