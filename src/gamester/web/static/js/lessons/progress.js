// What this browser remembers of its lessons.

import { recall, remember } from "../lib/storage.js";

// Long enough for a reload or a change of language. Anyone who comes later wants the beginning.
const KEPT_MS = 15 * 60 * 1000;

/** @param {string} game @returns {string[][]} */
export function answersSoFar(game) {
  const mark = recall("lesson");
  return mark?.game === game && Date.now() - mark.at < KEPT_MS ? mark.answers : [];
}

/** @param {string} game @param {string[][]} answers */
export const keepAnswers = (game, answers) => remember("lesson", { game, answers, at: Date.now() });

/** @returns {string[]} */
export const learntGames = () => recall("learnt") ?? [];

/** @param {string} game */
export function markLearnt(game) {
  remember("learnt", [...new Set([...learntGames(), game])]);
  keepAnswers(game, []);
}
