// Creates a table and goes to it, once however often the button is tapped.

import { send } from "../../lib/http.js";
import { navigate } from "../../lib/platform.js";
import { requireStorage } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { rememberTable } from "../saved/known-tables.js";

let opening = false;
addEventListener("pageshow", () => (opening = false)); // on coming back to this page

/** @param {() => Promise<string | null>} create resolves to its code, or to null to give up @param {string} [hash] for its address */
export async function goToNewTable(create, hash = "") {
  if (opening) return;
  opening = true;
  try {
    const code = await create();
    opening = Boolean(code);
    if (code) navigate(`/t/${code}${hash}`);
  } catch (error) {
    opening = false;
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {string} path @param {{game?: string} & Record<string, unknown>} body @returns {Promise<OpenedTable>} */
export async function requestTable(path, body) {
  requireStorage();
  return { game: body.game, ...(await send(path, { body })) };
}

/**
 * @param {() => Promise<Parameters<typeof requestTable>[1] | null>} makeBody resolves to null to give up
 * @param {string} [hash] for the table's address
 * @param {string} [path] of the request that creates it
 */
export const openTable = (makeBody, hash = "", path = "/ui/tables") =>
  goToNewTable(async () => {
    const body = await makeBody();
    if (!body) return null;
    const { code, token, game } = await requestTable(path, body);
    rememberTable(code, token, game);
    return code;
  }, hash);
