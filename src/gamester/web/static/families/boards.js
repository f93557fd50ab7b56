import { counting } from "./counting/board.js";
import { minoru } from "./minoru/board.js";
import { plain } from "../js/board/default.js";
import { runs } from "./runs/board.js";
import { speculant } from "./speculant/board.js";

/** @type {Record<string, Family>} */
const FAMILIES = { minoru, speculant, counting, runs };

/** @param {Scene} scene */
export const familyOf = (scene) => FAMILIES[scene.family] ?? plain;
