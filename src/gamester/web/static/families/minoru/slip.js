// Minoru's betting slip. It stays on this device until Done sends it.

import { horse } from "./horse.js";
import { h } from "../../js/lib/dom.js";
import { form, stepper } from "../../js/lib/widgets.js";
import { chips, say } from "../../js/lib/i18n.js";
import { moveProps, rangeOf, suggestedAmount } from "../../js/board/controls.js";

const USUAL_STAKE = 2;

/** @param {Moment} moment */
export function slip(moment) {
  const horses = new Set(moment.scene.track.map((lane) => lane.key));
  const bets = moment.actions.filter((action) => action.verb === "bet");
  const parts = [
    part(
      moment,
      "horse",
      bets.filter((bet) => horses.has(bet.target ?? "")),
      say("Stake on the horse"),
    ),
    part(
      moment,
      "colour",
      bets.filter((bet) => !horses.has(bet.target ?? "")),
      say("Stake on the colour"),
    ),
  ];
  const placed = parts.filter((each) => each.move);
  const total = placed.reduce((sum, each) => sum + each.stake, 0);
  const send = () => moment.play(...placed.map((each) => `${each.move} ${each.stake}`), "done");
  return form(
    "form.slip.paper",
    send,
    parts.map((each) => each.sketch),
    h(
      "button.button.main",
      moveProps(moment, "done"),
      placed.length ? say("Done: bet {chips}", { chips: chips(total) }) : say("Done: no bet"),
    ),
  );
}

/** One choice and its stake. @param {Moment} moment @param {string} kind @param {Action[]} bets @param {string} label */
function part(moment, kind, bets, label) {
  const chosen = bets.find((bet) => bet.move === moment.drafts[kind]);
  const stakeDraft = `${kind} stake`;
  const typed =
    moment.drafts[stakeDraft] ??
    suggestedAmount(moment, chosen?.move) ??
    String(Math.min(USUAL_STAKE, bets[0]?.most ?? 0));
  const stake = Number(typed);
  /** @param {Action} bet */
  const target = (bet) => moment.scene.particulars.targets[bet.target ?? ""];

  const choices = bets.map((bet) =>
    h(
      "button.choice",
      {
        key: bet.move,
        type: "button",
        "aria-label": bet.label,
        "aria-pressed": bet === chosen,
        "data-suggested": bet !== chosen && Boolean(suggestedAmount(moment, bet.move)),
        classes: { [target(bet).colour]: true },
        onclick: () => moment.draft({ [kind]: bet === chosen ? undefined : bet.move }),
      },
      kind === "horse"
        ? [
            horse(target(bet).colour, ""),
            h("b", null, say("{odds} to 1", { odds: target(bet).odds })),
          ]
        : h("b", null, target(bet).label),
    ),
  );
  const staking = chosen
    ? [
        h(
          "span.wins",
          null,
          say("{bet} would win {chips}", {
            bet: target(chosen).label,
            chips: chips(stake * target(chosen).odds),
          }),
        ),
        stepper(label, typed, rangeOf(chosen), (text) => moment.draft({ [stakeDraft]: text })),
      ]
    : h(
        "span.wins",
        null,
        kind === "horse" ? say("Pick a horse, if you like.") : say("And a colour?"),
      );
  const sketch =
    bets.length > 0 &&
    h(
      `div.wager.on-${kind}`,
      null,
      h("div.choices", null, choices),
      h("div.staking", null, staking),
    );
  return { move: chosen?.move, stake, sketch };
}
