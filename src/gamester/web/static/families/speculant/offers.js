// Bargaining out of turn: “I would give 12”, which binds nobody, and the holder's “for sale”.

import { amountBox, amountDraft, formWithAmounts, wholeNumber } from "../../board/dock/amount.js";
import { rowByKey } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { richText } from "../../ui/rich-text.js";
import { button, dialog, verbatim } from "../../ui/widgets.js";

const MAX_SHOWN = 2;
const SHARES_OF_THE_TOP = [0.15, 0.3, 0.5, 0.75, 1];

/** @param {BoardContext} board */
export const ownOffer = ({ interest, me }) =>
  interest?.shown.find(({ seat }) => seat === me?.seat)?.amount;

/** The highest of the others' offers. @param {BoardContext} board */
export function offers(board) {
  const { interest, scene, me } = board;
  if (!interest) return null;
  const others = interest.shown.filter(({ seat }) => seat !== me?.seat).slice(0, MAX_SHOWN);
  return h(
    "div.offers",
    { role: "status" },
    interest.selling && h("p.offer.paper", null, h("b", null, say("For sale after the next card"))),
    others.map(({ seat, amount }) =>
      h(
        "p.offer.paper",
        { key: `${seat} ${amount}` },
        h("span.offerer", null, verbatim(scene.seats[seat].name), ":"),
        h("b", null, say("I would give {amount}", { amount })),
      ),
    ),
  );
}

/** @param {BoardContext} board */
function offerButton(board) {
  const { interest } = board;
  const own = ownOffer(board);
  if (!interest?.most) return null;
  return button(
    own ? say("I would give {amount}", { amount: own }) : say("I would give…"),
    () => board.draft({ offerFor: interest.subject, offer: undefined }),
    { key: "offer", classes: { "own-offer": true, shown: own } },
  );
}

/** What one may do out of turn. @param {BoardContext} board */
export const bargainButtons = (board) => h("div.bargain", null, offerButton(board), sellButton(board));

/** For a holder who is not being asked. The rules let it be offered just after a card is turned. @param {BoardContext} board */
function sellButton(board) {
  const { interest, sell, scene, me } = board;
  const { holder, auction, may_yet_offer: mayYetOffer } = scene.particulars;
  const isAsked = board.actions.some(({ verb }) => verb === "keep");
  if (!interest || !sell || auction || !mayYetOffer || isAsked) return null;
  const card = rowByKey(board, "best")?.cards[0]?.text ?? "";
  const label = interest.selling ? say("Keep {card} after all", { card }) : say("Offer {card} for sale", { card });
  return button(
    h("span", null, holder !== me?.seat && [verbatim(scene.seats[holder].name), ": "], richText(label)),
    () => board.act(() => sell(!interest.selling)),
    { key: "sell", "data-sell": true },
  );
}

/** It closes by itself if the card is beaten or put up for sale. @param {BoardContext} board */
export function offerDialog(board) {
  const { interest, scene } = board;
  if (!interest?.most || board.drafts.offerFor !== interest.subject) return null;
  const own = ownOffer(board);
  const top = Math.min(interest.most, scene.pot);
  const amounts = new Set(SHARES_OF_THE_TOP.map((share) => Math.ceil(top * share)));
  const draft = amountDraft(board, "offer", undefined, own ?? Math.ceil(top / 2));
  const close = () => board.draft({ offerFor: undefined });
  /** @param {number} amount */
  const show = (amount) => {
    close();
    board.act(() => board.showInterest?.(amount));
  };
  const card = rowByKey(board, "best")?.cards[0]?.text ?? "";
  return dialog(
    say("I would give…"),
    close,
    h(
      "p",
      null,
      richText(say("Show what you would pay for {card}. It binds nobody: if its holder offers it, you bid as usual.", { card })),
    ),
    h(
      "div.quick-bids",
      null,
      [...amounts].map((amount) => button([h("span.chip"), amount], () => show(amount))),
    ),
    formWithAmounts(
      "form.amount",
      () => show(wholeNumber(draft.typed) ?? 0),
      amountBox(say("I would give…"), draft, { least: 1, most: interest.most }),
      h("button.button.main", null, say("Show it")),
      own && button(say("Withdraw"), () => show(0)),
    ),
  );
}
