// Results of puzzles, in browser storage.

import { loadValue, saveValue, store } from "../../lib/storage.js";

/** By id. @returns {Record<string, PuzzleResult | undefined>} */
export const puzzleResults = () => Object.fromEntries(store.loadAll("puzzle-result"));

/** @param {PuzzleResult | undefined} result */
export const isSolved = (result) => result === "first-try" || result === "solved";

/** `solved` includes `firstTry`: those with no wrong move and no look at the answer before. */
export function puzzleCounts() {
  const results = Object.values(puzzleResults());
  return {
    solved: results.filter(isSolved).length,
    firstTry: results.filter((result) => result === "first-try").length,
  };
}

/** A solved puzzle keeps its result. @param {string} id @param {boolean} solved */
export function saveResult(id, solved) {
  const before = loadValue(`puzzle-result:${id}`);
  if (!isSolved(before)) saveValue(`puzzle-result:${id}`, !solved ? "missed" : before ? "solved" : "first-try");
}

/** @param {string} day */
export const markDaySolved = (day) => saveValue("puzzle-day", day);

/** Whether that day's puzzle was the last to be solved on its day. @param {string} day */
export const isDaySolved = (day) => loadValue("puzzle-day") === day;

/** This tab's moves in a puzzle, for a reload or a change of language. @param {string} id @returns {string[]} */
export function loadMoves(id) {
  const saved = loadValue("puzzle");
  return saved?.id === id ? saved.moves : [];
}

/** @param {string} id @param {string[]} moves */
export const saveMoves = (id, moves) => saveValue("puzzle", { id, moves });
