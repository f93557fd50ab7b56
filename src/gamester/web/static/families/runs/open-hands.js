// At Manille and Comet a seat shows only a count, so open hands are set out in small tiles.

import { indexOf, suitOf } from "../../art/cards.js";
import { suitSign } from "../../art/suits.js";
import { h } from "../../lib/dom.js";
import { ROW_SUITS } from "./pack.js";

/** @param {CardFace} face */
const tile = (face) =>
  h(
    "span.tile",
    {
      key: face.name,
      role: "img",
      "aria-label": face.spoken,
      "data-suit": suitOf(face),
      classes: { marked: face.mark },
    },
    indexOf(face),
    suitSign(suitOf(face)),
  );

/** Together, so that a line never breaks within a suit. @param {string} suit @param {CardFace[]} cards */
function tilesOf(suit, cards) {
  const faces = cards.filter((face) => suitOf(face) === suit);
  return faces.length > 0 && h("span", { key: suit }, faces.map(tile));
}

/** @param {Scene} scene @returns {BoardExtras["seatInfo"]} */
export const openHands = (scene) =>
  scene.seats.map(({ cards }) => ({
    bot: false,
    remark: cards.length > 0 && h("span.tiles", null, ROW_SUITS.map((suit) => tilesOf(suit, cards))),
  }));
