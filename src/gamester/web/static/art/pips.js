// A number card's pips, in their usual pattern.

import { pip } from "./suits.js";

const CENTRE = { x: 50, y: 70 };
const HALF_WIDTH = 14.5;
const HALF_HEIGHT = 45;

/** By rank, the heights of the pairs and of the single pips, from −1 to 1. @type {Record<number, number[][]>} */
const PATTERNS = {
  2: [[], [-0.8, 0.8]],
  3: [[], [-0.9, 0, 0.9]],
  4: [[-0.9, 0.9], []],
  5: [[-0.9, 0.9], [0]],
  6: [[-0.9, 0, 0.9], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1.1, -0.39, 0.39, 1.1], [0]],
  10: [
    [-1.13, -0.33, 0.33, 1.13],
    [-0.73, 0.73],
  ],
};

/** @param {number} rank @param {string} suit */
export function pips(rank, suit) {
  const [pairs, singles] = PATTERNS[rank];
  const size = rank <= 3 ? 34 : rank <= 8 ? 22.5 : 20.5;
  /** Those in the lower half stand on their heads. @param {number} across @param {number} down */
  const at = (across, down) =>
    pip(suit, CENTRE.x + across * HALF_WIDTH, CENTRE.y + down * HALF_HEIGHT, down > 0 ? -size : size);
  return [pairs.map((down) => [at(-1, down), at(1, down)]), singles.map((down) => at(0, down))];
}
