// How each known table stood when this device last saw it.

import { knownTables, loadValue, saveValue } from "./storage.js";

const KEY = "table-summaries-1";

/** @param {string} code @returns {TableSummary | undefined} */
export const summaryAt = (code) => loadValue(KEY)?.[code];

/** Tables that have been forgotten are dropped. @param {string} code @param {TableSummary} summary */
export function rememberSummary(code, summary) {
  const all = { ...loadValue(KEY), [code]: summary };
  saveValue(KEY, Object.fromEntries(knownTables().map((table) => [table.code, all[table.code]])));
}
