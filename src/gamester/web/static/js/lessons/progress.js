// Progress through the lessons, in browser storage.

import { currentAddress, setAddress } from "../lib/platform.js";
import { loadValue, saveValue } from "../lib/storage.js";

// Long enough for a reload or a change of language. Anyone who comes later wants the beginning.
const EXPIRY_MS = 15 * 60 * 1000;

// A finished lesson opens at its recap only with this in the URL, so that links to it start afresh.
const RECAP_HASH = "#recap";

/** @param {string} game @returns {string[][]} */
export function loadAnswers(game) {
  const saved = loadValue("lesson");
  if (saved?.game !== game) return [];
  const { hash } = currentAddress();
  const resumes = saved.finished ? hash === RECAP_HASH : Date.now() - saved.at < EXPIRY_MS;
  return resumes ? saved.answers : [];
}

/** @param {string} game @param {string[][]} answers @param {boolean} finished */
export function saveProgress(game, answers, finished) {
  saveValue("lesson", { game, answers, finished, at: Date.now() });
  if (finished) saveValue("learnt", [...new Set([...completedLessons(), game])]);
  const hash = finished ? RECAP_HASH : "";
  const now = currentAddress();
  if (hash !== now.hash) setAddress(now.path + now.search + hash);
}

/** @returns {string[]} */
export const completedLessons = () => loadValue("learnt") ?? [];
