import { defaultBoard } from "../js/board/default.js";
import { counting } from "./counting/board.js";
import { countingEffects } from "./counting/effects.js";
import { minoru } from "./minoru/board.js";
import { minoruEffects } from "./minoru/effects.js";
import { runs } from "./runs/board.js";
import { runsEffects } from "./runs/effects.js";
import { speculant } from "./speculant/board.js";
import { speculantEffects } from "./speculant/effects.js";

/** @type {Record<string, Partial<FamilyBoard>>} */
const BOARDS = {
  minoru: { ...minoru, ...minoruEffects },
  speculant: { ...speculant, ...speculantEffects },
  counting: { ...counting, ...countingEffects },
  runs: { ...runs, ...runsEffects },
};

/** @param {Scene | GameInfo} of @returns {FamilyBoard} */
export const boardOf = (of) => ({ ...defaultBoard, ...BOARDS[of.family] });
