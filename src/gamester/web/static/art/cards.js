// Our cards. Each has a large index, a small face and a full face; cards.css shows what suits its
// size, and only the index when another card lies over it.

import { h } from "../lib/dom.js";
import { picture, sign } from "./pictures.js";
import { pips } from "./pips.js";
import { pip } from "./suits.js";

const SMALL_PICTURE = "translate(28 39) scale(0.72)";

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
  const index = h("g", null, rankText(face, 23, 41, 40), pip(suit, 22, 64, 29));
  const art = picture(face, rank, suit);
  const largePip = pip(suit, 63, 102, 52);
  // The pip stands in for the picture on paper.
  const small = art
    ? [h("g.printed-only", null, largePip), sign(face, 65, 105, 60) || h("g", { transform: SMALL_PICTURE }, art)]
    : largePip;
  return [
    layer("svg.index", index, sign(face, 23, 112, 38)),
    h("span.face", null, layer("svg.small-face", small, index), layer("svg.full-face", fullFace(face, rank, art))),
  ];
}

/** @param {CardFace} face @param {string} rank @param {Child} art */
function fullFace(face, rank, art) {
  const suit = suitOf(face);
  // On a number card the corner's pip is small, so that it is not counted with the others.
  const corner = [rankText(face, 14.5, 28, 21), art && rank !== "A" ? pip(suit, 14.5, 42.5, 18) : pip(suit, 14, 41, 14)];
  const corners = [corner, h("g", { transform: "rotate(180 50 70)" }, corner)];
  if (rank !== "A") return art ? [art, corner] : [h("g.pips", null, pips(Number(rank), suit)), corners];
  return [art || h("circle.ring", { cx: 50, cy: 70, r: 33 }), pip(suit, 50, 70, art ? 29 : 44), corners];
}

/** A marked card's sign among words, or nothing. @param {CardFace} face */
export const markSign = (face) =>
  face.mark && h("svg.mark-sign", { viewBox: "0 0 40 40", "aria-hidden": true }, sign(face, 20, 20, 40));

/**
 * @param {CardFace} face
 * @param {string | null} [globalKey] its identity on the table; null for a mere picture of a card
 */
export function card(face, globalKey = face.name) {
  const props = { role: "img", "aria-label": face.spoken, globalKey: globalKey ?? undefined };
  if (!face.name) return h("span.card", { ...props, classes: { back: true } });
  const key = face.text + (face.mark ?? "");
  if (!drawings.has(key)) drawings.set(key, drawing(face));
  return h("span.card", { ...props, "data-suit": suitOf(face), classes: { marked: face.mark } }, drawings.get(key));
}

/**
 * Cards in a row, which overlap as far as they must.
 * @param {CardFace[]} faces
 * @param {string | null} rowKey names the row, so that face-down cards can travel too
 * @param {(face: CardFace, index: number) => Child} [label] what lies on a card
 */
export const fan = (faces, rowKey, label) =>
  h(
    "span.fan",
    { vars: { count: faces.length }, classes: { "face-up": faces.some((face) => face.name) } },
    faces.map((face, n) =>
      h(
        "span.slot",
        { key: face.name ?? n },
        card(face, rowKey && (face.name ?? `${rowKey}-${n}`)),
        label?.(face, n),
      ),
    ),
  );
