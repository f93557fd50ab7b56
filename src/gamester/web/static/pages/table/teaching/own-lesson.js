// The answers so far in a lesson that is taken alone. The tab keeps them over a reload.

import { loadValue, saveValue } from "../../../lib/storage.js";
import { table } from "../core/state.js";

const key = () => `table-lesson:${table.code}`;

export const storedLesson = () => loadValue(key()) ?? null;

/** None once the table has changed its game. @param {TableState} state */
export function ownAnswers({ game }) {
  const { alone } = table.teaching;
  return alone?.game === game ? alone.answers : null;
}

/** @param {TableState} state @param {string[][] | null} answers null ends the lesson */
export function setOwnAnswers({ game }, answers) {
  table.teaching.alone = answers && { game, answers };
  saveValue(key(), table.teaching.alone);
}
