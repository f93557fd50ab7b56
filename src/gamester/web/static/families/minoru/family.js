import { card } from "../../art/cards.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { horse } from "./horse.js";

/** @type {Family} */
export const minoru = {
  emblem: () => [horse("black", 5), horse("red", 7), horse("black", 2)],
  notStudied: ["bank_term"],
  dealerLabel: () => say("The banker"),
  printout: () => ({ path: "track", label: say("Print a track") }),
  rulePicture: ({ lanes }) => lanes.length > 0 && miniTrack(lanes),
  shortRulePicture: ({ lanes }) =>
    h("span.short-horses", null, lanes.map(({ colour, odds }) => horse(colour, odds))),
  optionNotes({ deals, bank_term }, players) {
    const bankers = Math.ceil(Number(deals) / Number(bank_term));
    const note = say("Only {bankers} of the {players} will hold the bank.", { bankers, players });
    return { deals: bankers < players ? note : "" };
  },
};

/** @param {TrackLane[]} lanes */
function miniTrack(lanes) {
  return h(
    "div.mini-track",
    null,
    lanes.map(({ label, colour, odds, steps, position, card: turned }) =>
      h(
        "div",
        { vars: { steps } },
        h(
          "div.lane-steps",
          { "aria-hidden": true },
          Array.from({ length: steps }, (_, n) =>
            h("span", null, steps - n === position && horse(colour, odds)),
          ),
        ),
        h("div.lane-start", { "aria-hidden": true }, position === 0 && horse(colour, odds)),
        h("span", null, label, h("br"), `${odds} : 1`),
        turned && card(turned, null),
      ),
    ),
  );
}
