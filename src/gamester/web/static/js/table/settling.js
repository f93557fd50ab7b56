// Settling up after a match, and after the evening.

import { send } from "../lib/http.js";
import { say } from "../lib/i18n.js";
import { tokenFor } from "../lib/known-tables.js";
import { settlementDialog } from "../lib/settlement.js";
import { loadValue, saveValue } from "../lib/storage.js";
import { button } from "../lib/widgets.js";

/** @param {TableContext} context */
export function settleUpButton({ state, open }) {
  const { code } = state.room;
  const saved = `chip-value:${code}`;

  /** @param {string} value */
  async function load(value) {
    const query = new URLSearchParams({ value, match: String(state.match) });
    const { match, evening } = await send(`/ui/tables/${code}/settlement?${query}`, { token: tokenFor(code) });
    saveValue(saved, value);
    if (!evening) return [{ settlement: match }];
    return [
      { title: say("The evening so far"), settlement: evening },
      { title: say("Or this match alone"), settlement: match },
    ];
  }

  const show = () =>
    open(settlementDialog(loadValue(saved) ?? "", load, () => open(null)));
  return button(say("Settle up"), show, { "aria-haspopup": "dialog" });
}
