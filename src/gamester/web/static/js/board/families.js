import { counting } from "./counting.js";
import { minoru } from "./minoru.js";
import { plain } from "./plain.js";
import { runs } from "./runs.js";
import { speculant } from "./speculant.js";

/** @type {Record<string, Family>} */
const FAMILIES = { minoru, speculant, counting, runs };

/** @param {Scene} scene */
export const familyOf = (scene) => FAMILIES[scene.family] ?? plain;
