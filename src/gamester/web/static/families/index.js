// What any page may know of a family of games. Its board is looked up in boards.js, so that pages
// with no board do not download the boards.

import { counting } from "./counting/family.js";
import { minoru } from "./minoru/family.js";
import { runs } from "./runs/family.js";
import { speculant } from "./speculant/family.js";

/** @type {Record<string, Family | undefined>} */
const FAMILIES = { minoru, speculant, counting, runs };

/** @param {GameInfo} game @returns {Family} */
export const familyOf = (game) => FAMILIES[game.family] ?? {};
