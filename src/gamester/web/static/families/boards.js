import { defaultBoard } from "../js/board/default.js";
import { counting } from "./counting/board.js";
import { minoru } from "./minoru/board.js";
import { runs } from "./runs/board.js";
import { speculant } from "./speculant/board.js";

/** @type {Record<string, Partial<FamilyBoard>>} */
const BOARDS = { minoru, speculant, counting, runs };

/** @param {Scene | GameInfo} of @returns {FamilyBoard} */
export const boardOf = (of) => ({ ...defaultBoard, ...BOARDS[of.family] });
