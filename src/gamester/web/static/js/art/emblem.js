// A picture for each game.

import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { card } from "./cards.js";
import { horse } from "../../families/minoru/horse.js";

/** @type {Record<string, string[]>} */
const HANDS = {
  speculant: ["QH", "AD", "KS"],
  "one-and-thirty": ["AC", "10H", "QS", "KD"],
  "bone-ace": ["", "", "AD"],
  hannikin: ["5S", "JH"],
  manille: ["7C", "8C", "9D"],
  comet: ["9D", "10D", "JD", "QD", "KD"],
};
const BACK = { name: null, text: "", spoken: "" };

/** @param {GameCard} game */
export function emblem({ name, family }) {
  const hand = HANDS[name] ?? ["", "", "AS"];
  return h(
    "span.emblem",
    { "aria-hidden": true },
    family === "minoru"
      ? [horse("black", 5), horse("red", 7), horse("black", 2)]
      : hand.map((each, n) =>
          h(
            "span.leaf",
            { vars: { turn: n - (hand.length - 1) / 2 } },
            card(page.faces[each] ?? BACK, null),
          ),
        ),
  );
}
