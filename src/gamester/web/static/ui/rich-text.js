// Sentences in which cards, such as 10♦, stand out as little cards.

import { suitSign } from "../art/suits.js";
import { h } from "../lib/dom.js";
import { RTL_SCRIPTS } from "../lib/i18n.js";
import { verbatim, visuallyHidden } from "./widgets.js";

const CARD = /((?:10|[2-9AKQJТКДВ])[♣♦♥♠])/;
/** @type {Record<string, string>} */
const SUIT_OF_SIGN = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

// A name that its sentence marks as isolated, or else any right-to-left words.
const RTL_WORDS = new RegExp(
  `(\\u2068[^\\u2069]*\\u2069|[${RTL_SCRIPTS}]+(?:[ \\u200c-]+[${RTL_SCRIPTS}]+)*)`,
  "u",
);

/** Without <bdi>, numbers after a right-to-left name appear on its wrong side. @param {string} text */
const isolateRtl = (text) =>
  text.split(RTL_WORDS).map((part, index) => (index % 2 ? verbatim(part) : part));

/** @param {string} text @returns {Child} */
export function richText(text) {
  // A line must not begin with a dash.
  const parts = text.replaceAll(" —", "\u00a0—").split(CARD);
  return parts.map((part, index) => {
    if (index % 2 === 0) return isolateRtl(part);
    const sign = part.slice(-1);
    const suit = SUIT_OF_SIGN[sign];
    return h(
      "span.card-name",
      { "data-suit": suit },
      part.slice(0, -1),
      suitSign(suit),
      visuallyHidden(sign),
    );
  });
}
