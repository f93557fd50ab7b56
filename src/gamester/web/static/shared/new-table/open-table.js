// Creates a table and goes to it, once however often the button is tapped.

import { send } from "../../lib/http.js";
import { navigate } from "../../lib/platform.js";
import { requireStorage } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { rememberTable } from "../saved/known-tables.js";

let opening = false;
addEventListener("pageshow", () => (opening = false)); // on coming back to this page

/**
 * @param {() => Promise<{game: string} | null>} makeBody resolves to null to give up
 * @param {string} [hash] for the table's address
 * @param {string} [path] of the request that creates it
 */
export async function openTable(makeBody, hash = "", path = "/ui/tables") {
  if (opening) return;
  opening = true;
  try {
    const body = await makeBody();
    opening = Boolean(body);
    if (!body) return;
    requireStorage();
    const { code, token } = await send(path, { body });
    rememberTable(code, token, body.game);
    navigate(`/t/${code}${hash}`);
  } catch (error) {
    opening = false;
    toast(/** @type {Error} */ (error).message);
  }
}
