// The king, queen and jack, as busts in a space of 60 by 84.

import { h } from "../lib/dom.js";
import { pip } from "./suits.js";

/** @param {string} paint @param {string} d */
const shape = (paint, d) => h(`path.${paint}`, { d });

const ROBE = shape("robe", "M1 84C1 64 14 55 30 55s29 9 29 29z");
const FACE = shape("skin", "M18 28h24v13c0 9-6 14-12 14s-12-5-12-14z");
const EYES = shape("line", "M22 37h5M33 37h5M30 38l-1 6h2");

/** @type {Record<string, VNode[]>} */
const FIGURES = {
  K: [
    shape("grey", "M17 28c-5 10-6 20-2 25h30c4-5 3-15-2-25z"),
    ROBE,
    shape("gold", "M15 58l-3 26H6c0-12 3-21 9-26zM45 58l3 26h6c0-12-3-21-9-26z"),
    FACE,
    shape("grey", "M18 42c0 12 6 19 12 22 6-3 12-10 12-22-3 7-8 5-12 4-4 1-9 3-12-4z"),
    EYES,
    shape("line", "M27 51h6"),
    shape("gold", "M16 31L11 8l11 10 8-16 8 16L49 8l-5 23z"),
    shape("robe", "M30 18l4 5-4 5-4-5z"),
  ],
  Q: [
    shape("blue", "M11 64C6 42 14 21 30 21s24 21 19 43z"),
    ROBE,
    shape("skin", "M25 50h10l1 5 6 2c-3 10-21 10-24 0l6-2z"),
    FACE,
    shape("blue", "M17 38c0-10 5-13 13-13s13 3 13 13c-6-1-11-4-13-8-2 4-7 7-13 8z"),
    EYES,
    shape("robe", "M26 49q4-2 8 0-4 4-8 0z"),
    shape("gold", "M19 27l-4-14 10 6 5-12 5 12 10-6-4 14q-11-4-22 0z"),
  ],
  J: [
    shape("gold", "M16 28c-4 9-5 17-1 22h30c4-5 3-13-1-22z"),
    ROBE,
    shape("skin", "M16 57l8-5h12l8 5-7 7-7-5-7 5z"),
    FACE,
    EYES,
    shape("line", "M26 48q4 3 8 0"),
    shape("robe", "M33 22C34 10 45 3 57 5c-3 10-11 16-24 17z"),
    shape("blue", "M11 31C7 15 42 10 49 29c-8 5-26-2-38 2z"),
  ],
};

/** @param {string} rank @param {string} suit */
export const court = (rank, suit) =>
  FIGURES[rank] &&
  h("g.court", { transform: "translate(33 45) scale(1.05)" }, FIGURES[rank], pip(suit, 30, 74, 14));
