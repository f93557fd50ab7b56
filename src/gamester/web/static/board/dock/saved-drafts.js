// Drafts that outlast a reload, on a board that has a `draftsKey`.

import { keepLatest, loadValue, saveValue } from "../../lib/storage.js";

const MAX_DEALS = 10; // several tables may be open at once

/** Acts once in a deal. @param {BoardContext} board */
export function restoreDrafts({ drafts, draftsKey }) {
  if (drafts.restored) return;
  Object.assign(drafts, loadValue(`draft:${draftsKey}`)?.drafts, { restored: true });
}

/** Writes only a change, so that an idle second tab erases nothing. @param {BoardContext} board @param {object} shown */
export function saveDrafts({ drafts, draftsKey }, shown) {
  const text = JSON.stringify(shown);
  if (!draftsKey || text === (drafts.saved ?? "{}")) return;
  drafts.saved = text;
  saveValue(`draft:${draftsKey}`, { drafts: shown, at: Date.now() });
  keepLatest("draft", MAX_DEALS);
}
