// Progress through the lessons, in browser storage.

import { loadValue, saveValue } from "../lib/storage.js";

// Long enough for a reload or a change of language. Anyone who comes later wants the beginning.
const EXPIRY_MS = 15 * 60 * 1000;

/** @param {string} game @returns {string[][]} */
export function loadAnswers(game) {
  const saved = loadValue("lesson");
  return saved?.game === game && Date.now() - saved.at < EXPIRY_MS ? saved.answers : [];
}

/** @param {string} game @param {string[][]} answers */
export const saveAnswers = (game, answers) =>
  saveValue("lesson", { game, answers, at: Date.now() });

/** @returns {string[]} */
export const completedLessons = () => loadValue("learnt") ?? [];

/** @param {string} game */
export function markCompleted(game) {
  saveValue("learnt", [...new Set([...completedLessons(), game])]);
  saveAnswers(game, []);
}
