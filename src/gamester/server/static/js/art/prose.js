// Sentences in which cards, such as 10♦, stand out as little cards.

import { h } from "../kit/dom.js";
import { unseen } from "../kit/widgets.js";
import { isRed, suitSign } from "./suits.js";

const CARD = /((?:10|[2-9AKQJТКДВ])[♣♦♥♠])/;
/** @type {Record<string, string>} */
const SUIT_OF_SIGN = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @param {string} text @returns {Child} */
export function prose(text) {
  return text.split(CARD).map((part, place) => {
    if (place % 2 === 0) return part;
    const sign = part.slice(-1);
    const suit = SUIT_OF_SIGN[sign];
    return h(
      "span.card-name",
      { classes: { red: isRed(suit) } },
      part.slice(0, -1),
      suitSign(suit),
      unseen(sign),
    );
  });
}
