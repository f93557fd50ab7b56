import { boardOf } from "../family.js";
import { CHIPS, FANFARE, TAP } from "./notes.js";

/** The kinds of line that any game may have. @type {Record<string, LineEffect>} */
const COMMON_EFFECTS = {
  paid: { sound: CHIPS },
  pass: { routine: true },
  play: { sound: TAP, cards: "from-seat" },
  shown: { sound: TAP, cards: "turned" },
  won: { sound: FANFARE, ends: true, wins: true },
};

/** @param {Scene} scene @param {Line} line @returns {LineEffect} */
export const effectOf = (scene, { kind }) =>
  boardOf(scene).lineEffects?.[kind] ?? COMMON_EFFECTS[kind] ?? {};

/** @param {Scene} scene @param {Line} line @param {Line[]} story which includes `line` */
export const momentOf = (scene, line, story) =>
  boardOf(scene).moment?.(line, scene, story.slice(0, story.indexOf(line))) || undefined;
