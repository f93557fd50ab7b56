// Minoru's betting slip. It stays on this device until Done sends it, and is remembered for a
// reload or a take-back.

import {
  amountBox,
  amountDraft,
  formWithAmounts,
  rangeOf,
  suggestedAmount,
  wholeNumber,
} from "../../board/dock/amount.js";
import { moveProps } from "../../board/dock/controls.js";
import { restoreDrafts, saveDrafts } from "../../board/dock/saved-drafts.js";
import { h } from "../../lib/dom.js";
import { chips, say } from "../../lib/i18n.js";
import { allBets } from "./bets.js";
import { horse } from "./horse.js";

const DEFAULT_STAKE = 2;

/** @param {BoardContext} board */
export function slip(board) {
  restoreDrafts(board);
  const horses = new Set(board.scene.track.map((lane) => lane.key));
  const bets = board.actions.filter((action) => action.verb === "bet");
  const parts = [
    part(
      board,
      "horse",
      bets.filter((bet) => horses.has(bet.target ?? "")),
      say("Stake on the horse"),
    ),
    part(
      board,
      "colour",
      bets.filter((bet) => !horses.has(bet.target ?? "")),
      say("Stake on the colour"),
    ),
  ];
  const placed = parts.filter((each) => each.move);
  const hasBet = allBets(board.scene).some((bet) => bet.seat === board.me?.seat);
  const moves = [...placed.map((each) => `${each.move} ${each.stake}`), "done"];
  const total = placed.reduce((sum, each) => sum + (each.stake ?? NaN), 0);
  const shown = Object.assign({}, ...placed.map((each) => each.drafts));
  saveDrafts(board, shown);
  function send() {
    board.play(...moves);
    board.draft(shown); // a suggested stake would go with its hint
  }
  return formWithAmounts(
    "form.slip.paper",
    send,
    parts.map((each) => each.vnode),
    h(
      "button.button",
      { ...moveProps(board, "done", moves[0]), classes: { main: placed.length || hasBet } },
      !placed.length && !hasBet
        ? say("Done: no bet")
        : !total
          ? say("Done")
          : say("Done: bet {chips}", { chips: chips(total) }),
    ),
  );
}

/** One choice and its stake. @param {BoardContext} board @param {string} kind @param {Action[]} bets @param {string} label */
function part(board, kind, bets, label) {
  const chosen = bets.find((bet) => bet.move === board.drafts[kind]);
  const stakeDraft = `${kind} stake`;
  const initial = Math.min(DEFAULT_STAKE, bets[0]?.most ?? 0);
  const draft = amountDraft(board, stakeDraft, chosen?.move, initial);
  const stake = wholeNumber(draft.typed);
  /** @param {Action} bet */
  const target = (bet) => board.scene.particulars.targets[bet.target ?? ""];

  const choices = bets.map((bet) =>
    h(
      "button.choice",
      {
        key: bet.move,
        type: "button",
        "aria-label": bet.label,
        "aria-pressed": bet === chosen,
        "data-suggested": bet !== chosen && Boolean(suggestedAmount(board, bet.move)),
        classes: { [target(bet).colour]: true },
        onclick: () => board.draft({ [kind]: bet === chosen ? undefined : bet.move }),
      },
      kind === "horse"
        ? [
            horse(target(bet).colour, ""),
            h("b", null, target(bet).label),
            h("small", { "data-odds": say("{odds} to 1", { odds: target(bet).odds }) }),
          ]
        : h("b", null, target(bet).label),
    ),
  );
  const staking = chosen
    ? [
        h(
          "span.wins",
          null,
          stake === null
            ? target(chosen).label
            : say("{bet} would win {chips}", {
                bet: target(chosen).label,
                chips: chips(stake * target(chosen).odds),
              }),
        ),
        amountBox(label, draft, rangeOf(chosen)),
      ]
    : h(
        "span.wins",
        null,
        kind === "horse" ? say("Pick a horse, if you like.") : say("And a colour?"),
      );
  const vnode =
    bets.length > 0 &&
    h(
      `div.wager.on-${kind}`,
      null,
      h("div.choices", null, choices),
      h("div.staking", null, staking),
    );
  const drafts = { [kind]: chosen?.move, [stakeDraft]: { text: draft.typed } };
  return { move: chosen?.move, stake, drafts, vnode };
}
