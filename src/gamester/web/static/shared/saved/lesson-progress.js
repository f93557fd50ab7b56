// Progress through the lessons, in browser storage.

import { currentAddress, setAddress } from "../../lib/platform.js";
import { loadValue, saveValue } from "../../lib/storage.js";

// A finished lesson opens at its recap only with this in the URL, so that links to it start afresh.
const RECAP_HASH = "#recap";

/** @param {string} game @returns {string[][]} */
export function loadAnswers(game) {
  const saved = loadValue(`lesson:${game}`);
  return saved && (!saved.finished || currentAddress().hash === RECAP_HASH) ? saved.answers : [];
}

/** @param {string} game @param {string[][]} answers @param {boolean} finished */
export function saveProgress(game, answers, finished) {
  saveValue(`lesson:${game}`, { answers, finished, at: Date.now() });
  if (finished) saveValue(`learnt:${game}`, true);
  const hash = finished ? RECAP_HASH : "";
  const now = currentAddress();
  if (hash !== now.hash) setAddress(now.path + now.search + hash);
}

/** @param {string} game */
export const isLearnt = (game) => Boolean(loadValue(`learnt:${game}`));
