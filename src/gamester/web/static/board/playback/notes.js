// Sounds that several families use. A page plays them if it listens for `onSound`.

/** @type {Notes} */
export const TAP = [[190, 0, 0.05]];

/** @type {Notes} */
export const CHIPS = [
  [2100, 0, 0.06],
  [2600, 0.07, 0.06],
  [2300, 0.13, 0.09],
];

/**
 * @param {number[]} pitches one after another
 * @param {number} gap
 * @param {number[]} chord held at the end
 * @param {number} [hold]
 * @returns {Notes}
 */
export const tune = (pitches, gap, chord, hold = 1.2) =>
  /** @type {Notes} */ ([
    ...pitches.map((pitch, n) => [pitch, n * gap, gap + 0.08]),
    ...chord.map((pitch) => [pitch, pitches.length * gap, hold]),
  ]);

export const FANFARE = tune([392, 494, 587], 0.12, [784], 0.6);
