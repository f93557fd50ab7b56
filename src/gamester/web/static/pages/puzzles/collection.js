// The list of puzzles, and the choice of a level and a theme, which the address's hash carries.

import { page } from "../../lib/page.js";
import { currentAddress } from "../../lib/platform.js";
import { isSolved, puzzleResults } from "../../shared/saved/puzzle-progress.js";

const listing = page.puzzles ?? { levels: [], themes: [], rows: [] };
export const { levels, themes } = listing;

/** @type {Puzzle[]} */
export const puzzles = listing.rows.map(([id, level, bits], place) => ({
  id,
  number: place + 1,
  level,
  themes: themes.filter((_, bit) => bits & (1 << bit)),
}));

const HARDEST_DAILY_LEVEL = 2;
const DAY_MS = 24 * 3600 * 1000;
const DAILY_STRIDE = 7919; // a prime, so that every puzzle has its day before any has a second

/** The same for everyone on that date. @param {string} day */
export function puzzleOfDay(day) {
  const pool = puzzles.filter(({ level }) => level <= HARDEST_DAILY_LEVEL);
  return pool[(Math.abs(Date.parse(day) / DAY_MS) * DAILY_STRIDE) % pool.length];
}

/** @returns {PuzzleFilter} */
export function currentFilter() {
  const given = new URLSearchParams(currentAddress().hash.slice(1));
  const level = Number(given.get("level"));
  return {
    level: levels[level - 1] ? level : 0,
    theme: themes.find(({ name }) => name === given.get("theme"))?.name ?? "",
  };
}

/** @param {PuzzleFilter} filter */
export function filterHash({ level, theme }) {
  const parts = [level && `level=${level}`, theme && `theme=${theme}`].filter(Boolean);
  return parts.length ? `#${parts.join("&")}` : "";
}

/** @param {PuzzleFilter} filter */
export const matching = ({ level, theme }) =>
  puzzles.filter(
    (each) =>
      (!level || each.level === level) && (!theme || each.themes.some(({ name }) => name === theme)),
  );

/** @param {Puzzle} puzzle @param {PuzzleFilter} filter */
export const puzzleAddress = (puzzle, filter) => `/puzzles/${puzzle.id}${filterHash(filter)}`;

/**
 * The first unsolved one after `current`, or else from the start.
 * @param {PuzzleFilter} filter @param {Puzzle} [current] @returns {Puzzle | undefined}
 */
export function nextPuzzle(filter, current) {
  const results = puzzleResults();
  const unsolved = matching(filter).filter((each) => each !== current && !isSolved(results[each.id]));
  return unsolved.find(({ number }) => number > (current?.number ?? 0)) ?? unsolved[0];
}
