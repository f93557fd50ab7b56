// Our cards. The index is large, and clear of the next card when a third of the width shows.

import { h } from "../lib/dom.js";
import { court } from "./courts.js";
import { pipPanel } from "./pip-panel.js";
import { isRed, pip } from "./suits.js";

/** @type {Map<string, Child>} */
const drawings = new Map();

/** @param {CardFace} face */
export const suitOf = (face) => face.name?.slice(-1) ?? "";

/** The rank as this language prints it. @param {CardFace} face */
export const indexOf = (face) => face.text.slice(0, -1);

/** @param {string} suit */
const ace = (suit) => [h("circle.ring", { cx: 63, cy: 102, r: 31 }), pip(suit, 63, 102, 42)];

/** @param {string} tag @param {Child[]} shapes */
const layer = (tag, ...shapes) => h(tag, { viewBox: "0 0 100 140", "aria-hidden": true }, shapes);

/** @param {CardFace} face */
function drawing(face) {
  const suit = suitOf(face);
  const rank = face.name?.slice(0, -1) ?? "";
  const squeezed = rank === "10" && { textLength: 40, lengthAdjust: "spacingAndGlyphs" };
  const index = [h("text", { x: 23, y: 41, ...squeezed }, indexOf(face)), pip(suit, 22, 64, 29)];
  const picture = rank === "A" ? ace(suit) : court(rank, suit);
  if (picture) return layer("svg", picture, index);
  // The style sheet shows one of the first two, by the card's size.
  return [
    layer("svg.one-pip", pip(suit, 63, 102, 52)),
    layer("svg.pip-panel", pipPanel(Number(rank), suit)),
    layer("svg", index),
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
  return h(
    "span.card",
    { ...props, classes: { red: isRed(suitOf(face)) } },
    drawings.get(face.text),
  );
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
