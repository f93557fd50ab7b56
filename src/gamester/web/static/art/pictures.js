// The pictures on cards. Each is part of an SVG file, which is fetched when a card first shows it.

import { h } from "../lib/dom.js";
import { assetUrl } from "../lib/platform.js";
import { SUITS } from "./suits.js";

const COURTS = ["K", "Q", "J"];
const WHOLE_CARD = { width: 100, height: 140 };

/** @param {string} file @param {number} width @param {number} height */
const image = (file, width, height) => h("image", { href: assetUrl(file), width, height });

/** A mark's file has the card's picture in 100 by 140, and beside it a sign in 40 by 40. @param {CardFace} face */
const markImage = (face) => image(`families/${face.mark}.svg`, 140, 140);

/** What fills the card in place of pips, if anything does. @param {CardFace} face @param {string} rank @param {string} suit */
export function picture(face, rank, suit) {
  if (face.mark) return h("svg.artwork", WHOLE_CARD, markImage(face));
  const [column, row] = [SUITS.indexOf(suit), COURTS.indexOf(rank)];
  const viewBox = `${column * 100} ${row * 140} 100 140`;
  return row >= 0 && h("svg.artwork", { ...WHOLE_CARD, viewBox }, image("art/courts.svg", 400, 420));
}

/** A marked card's round sign, by its centre. @param {CardFace} face @param {number} x @param {number} y @param {number} size */
export const sign = (face, x, y, size) =>
  face.mark &&
  h("svg.artwork", { viewBox: "100 0 40 40", x: x - size / 2, y: y - size / 2, width: size, height: size }, markImage(face));
