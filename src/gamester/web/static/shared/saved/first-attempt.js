// The one attempt that counts, at a day's deals or at a challenge. `key` is where it is stored.

import { send } from "../../lib/http.js";
import { loadValue, saveValue } from "../../lib/storage.js";
import { firstClaim } from "../../lib/store/first-claim.js";
import { requestDeletion } from "./delete-table.js";
import { knownTable, rememberTable, tokenFor } from "./known-tables.js";

/**
 * If tabs start at once, all go to one table, and the others are deleted unseen.
 * @param {string} key
 * @param {object} fields stored beside the table's code
 * @param {() => Promise<OpenedTable>} open
 * @param {string} [lost] the code of an attempt whose table is gone, which this one replaces
 * @returns {Promise<string>} the table's code
 */
export async function startFirstAttempt(key, fields, open, lost = "") {
  const storedCode = () => (loadValue(key)?.code === lost ? undefined : loadValue(key)?.code);
  const [stored, lookedAt] = [storedCode(), Date.now()];
  if (stored) return stored;
  const opened = await open();
  if (!storedCode()) {
    const { code, token, game } = await firstClaim(key + lost, opened, lookedAt);
    if (!knownTable(code)) rememberTable(code, token, game);
    if (!storedCode()) saveValue(key, { ...fields, code, game, at: Date.now() });
  }
  const code = storedCode() ?? opened.code;
  if (code !== opened.code) await requestDeletion(opened.code, opened.token).catch(() => {}); // nobody can reach it
  return code;
}

/** The match may have ended unseen, or the table expired. @param {string} key @returns {Promise<boolean>} whether the table is gone */
export async function refreshAttempt(key) {
  const code = loadValue(key)?.code;
  if (!code) return false;
  try {
    const { outcome } = await send(`/ui/tables/${code}/outcome`, { token: tokenFor(code) });
    if (outcome && loadValue(key)?.code === code) saveValue(key, { ...loadValue(key), outcome });
    return false;
  } catch (error) {
    return ["not_found", "bad_token", "not_member"].includes(/** @type {import("../../lib/http.js").RequestError} */ (error).code);
  }
}
