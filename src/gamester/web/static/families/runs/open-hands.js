// At Manille and Comet a seat shows only a count, so open hands are set out in small tiles.

import { indexOf, suitOf } from "../../art/cards.js";
import { isRed, suitSign } from "../../art/suits.js";
import { h } from "../../lib/dom.js";

/** @param {CardFace} face */
const tile = (face) =>
  h(
    "span.tile",
    {
      key: face.name,
      role: "img",
      "aria-label": face.spoken,
      classes: { red: isRed(suitOf(face)) },
    },
    indexOf(face),
    suitSign(suitOf(face)),
  );

/** @param {Scene} scene @returns {BoardExtras["seatInfo"]} */
export const openHands = (scene) =>
  scene.seats.map(({ cards }) => ({
    bot: false,
    remark: cards.length > 0 && h("span.tiles", null, cards.map(tile)),
  }));
