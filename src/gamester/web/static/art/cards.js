// Our cards. Each has a large index, a small face and a full face; cards.css shows what suits its
// size, and only the index when another card lies over it.

import { h } from "../lib/dom.js";
import { court } from "./courts.js";
import { pips } from "./pips.js";
import { pip } from "./suits.js";

/** @type {Map<string, Child>} */
const drawings = new Map();

/** @param {CardFace} face */
export const suitOf = (face) => face.name?.slice(-1) ?? "";

/** The rank as this language prints it. @param {CardFace} face */
export const indexOf = (face) => face.text.slice(0, -1);

/** @param {string} tag @param {Child[]} shapes */
const layer = (tag, ...shapes) => h(tag, { viewBox: "0 0 100 140", "aria-hidden": true }, shapes);

/** @param {CardFace} face @param {number} x @param {number} y @param {number} width that a ten is squeezed to */
function rankText(face, x, y, width) {
  const text = indexOf(face);
  const squeezed = text.length > 1 && { textLength: width, lengthAdjust: "spacingAndGlyphs" };
  return h("text", { x, y, ...squeezed }, text);
}

/** @param {CardFace} face */
function drawing(face) {
  const suit = suitOf(face);
  const rank = face.name?.slice(0, -1) ?? "";
  const corner = [rankText(face, 14.5, 28, 21), pip(suit, 14, 41, 14)];
  const figure = court(rank, suit);
  const middle =
    rank === "A" ? [h("circle.ring", { cx: 50, cy: 70, r: 33 }), pip(suit, 50, 70, 44)] : !figure && pips(Number(rank), suit);
  return [
    layer("svg.index", rankText(face, 23, 41, 40), pip(suit, 22, 64, 29)),
    h(
      "span.face",
      null,
      layer("svg.small-face", figure || pip(suit, 63, 102, 52)),
      layer(
        "svg.full-face",
        figure || [h("g.pips", null, middle), h("g", { transform: "rotate(180 50 70)" }, corner)],
        corner,
      ),
    ),
  ];
}

/**
 * @param {CardFace} face
 * @param {string | null} [globalKey] its identity on the table; null for a mere picture of a card
 */
export function card(face, globalKey = face.name) {
  const props = { role: "img", "aria-label": face.spoken, globalKey: globalKey ?? undefined };
  if (!face.name) return h("span.card", { ...props, classes: { back: true } });
  if (!drawings.has(face.text)) drawings.set(face.text, drawing(face));
  return h("span.card", { ...props, "data-suit": suitOf(face) }, drawings.get(face.text));
}

/**
 * Cards in a row, which overlap as far as they must.
 * @param {CardFace[]} faces
 * @param {string | null} rowKey names the row, so that face-down cards can travel too
 */
export const fan = (faces, rowKey) =>
  h(
    "span.fan",
    { vars: { count: faces.length }, classes: { "face-up": faces.some((face) => face.name) } },
    faces.map((face, n) =>
      h(
        "span.slot",
        { key: face.name ?? n },
        card(face, rowKey && (face.name ?? `${rowKey}-${n}`)),
      ),
    ),
  );
