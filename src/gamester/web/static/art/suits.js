import { h } from "../lib/dom.js";
import "./four-colours.js";

// Each in a square of 100.
/** @type {Record<string, string>} */
const OUTLINES = {
  C: "M50 2a23 23 0 00-18 37 23 23 0 1014 34c0 12-5 20-13 25h34c-8-5-13-13-13-25a23 23 0 1014-34A23 23 0 0050 2z",
  D: "M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0z",
  H: "M50 97C38 76 3 56 3 30 3 14 14 5 27 5c11 0 20 7 23 18C53 12 62 5 73 5c13 0 24 9 24 25 0 26-35 46-47 67z",
  S: "M50 0C38 20 5 38 5 60c0 13 9 21 21 21 8 0 16-4 20-11 0 13-5 23-13 29h34c-8-6-13-16-13-29 4 7 12 11 20 11 12 0 21-8 21-21C95 38 62 20 50 0z",
};

export const SUITS = Object.keys(OUTLINES);

/** A pip inside a drawing, by its centre. A negative size inverts it. @param {string} suit @param {number} x @param {number} y @param {number} size */
export const pip = (suit, x, y, size) =>
  h("path.pip", {
    d: OUTLINES[suit],
    transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`,
  });

/** A suit's sign among words. Fonts may turn ♥ into an emoji. @param {string} suit */
export const suitSign = (suit) =>
  h(
    "svg.suit",
    { viewBox: "0 0 100 100", "aria-hidden": true, "data-suit": suit },
    pip(suit, 50, 50, 100),
  );
