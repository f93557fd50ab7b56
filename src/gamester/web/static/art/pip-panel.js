// A number card's pips, in their usual pattern. They have a panel beside the large index, so
// that the index's own suit is not counted with them.

import { h } from "../lib/dom.js";
import { pip } from "./suits.js";

const CENTRE = { x: 69.5, y: 70 };
const HALF_WIDTH = 12;
const HALF_HEIGHT = 47;

/** By rank, the heights of the pairs and of the single pips, from −1 to 1. @type {Record<number, number[][]>} */
const PATTERNS = {
  2: [[], [-0.8, 0.8]],
  3: [[], [-0.9, 0, 0.9]],
  4: [[-0.9, 0.9], []],
  5: [[-0.9, 0.9], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -0.4, 0.4, 1], [0]],
  10: [
    [-1, -0.26, 0.26, 1],
    [-0.63, 0.63],
  ],
};

/** @param {number} rank @param {string} suit */
export function pipPanel(rank, suit) {
  const [pairs, singles] = PATTERNS[rank];
  const size = rank <= 3 ? 31 : rank <= 8 ? 21.5 : 19.5;
  /** Those in the lower half stand on their heads. @param {number} across @param {number} down */
  const at = (across, down) =>
    pip(suit, CENTRE.x + across * HALF_WIDTH, CENTRE.y + down * HALF_HEIGHT, down > 0 ? -size : size);
  return h(
    "g",
    null,
    h("rect", { x: 44, y: 7, width: 51, height: 126, rx: 3 }),
    pairs.map((down) => [at(-1, down), at(1, down)]),
    singles.map((down) => at(0, down)),
  );
}
