// Deleting a pad, from its own page or from the list.

import { say } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { requestDeletion } from "../../shared/saved/delete-table.js";
import { forgetPad, knownPad } from "../../shared/saved/stored-pads.js";
import { confirm } from "../../ui/confirm.js";

/** So that the pad's page does not take the end of its socket for someone else's doing. */
export let isDeleting = false;

/** @param {string} code @param {(dialog: OpenDialog) => void} open @param {() => void} onDeleted */
export function askToDeletePad(code, open, onDeleted) {
  const outcome = say("Its deals and totals are erased, on every screen. This cannot be undone.");
  confirm({ open }, say("Delete this pad"), outcome, async () => {
    isDeleting = true;
    try {
      await requestDeletion(code, knownPad(code)?.token).catch((error) => {
        if (error.code !== "bad_token") throw error; // or else its code is another table's by now
      });
      forgetPad(code);
      onDeleted();
    } catch (error) {
      isDeleting = false;
      toast(/** @type {Error} */ (error).message);
    }
  });
}
