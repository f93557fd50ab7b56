// Sentences in which cards, such as 10♦, stand out as little cards.

import { h } from "../lib/dom.js";
import { unseen } from "../lib/widgets.js";
import { isRed, suitSign } from "./suits.js";

const CARD = /((?:10|[2-9AKQJТКДВ])[♣♦♥♠])/;
/** @type {Record<string, string>} */
const SUIT_OF_SIGN = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

const LEFTWARD = "\\p{scx=Arabic}\\p{scx=Hebrew}\\p{scx=Syriac}\\p{scx=Thaana}\\p{scx=Nko}";
const LEFTWARD_WORDS = new RegExp(`([${LEFTWARD}]+(?:[ \\u200c-]+[${LEFTWARD}]+)*)`, "u");

/** A name written right to left would draw the numbers after it to its wrong side. @param {string} text */
const keptApart = (text) =>
  text.split(LEFTWARD_WORDS).map((part, place) => (place % 2 ? h("bdi", null, part) : part));

/** @param {string} text @returns {Child} */
export function prose(text) {
  // A line must not begin with a dash.
  const parts = text.replaceAll(" —", "\u00a0—").split(CARD);
  return parts.map((part, place) => {
    if (place % 2 === 0) return keptApart(part);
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
