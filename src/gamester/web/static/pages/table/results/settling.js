// Settling up after a match, and after the evening.

import { say } from "../../../lib/i18n.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { settlementDialog } from "../../../shared/settlement/settlement.js";
import { button } from "../../../ui/widgets.js";
import { request } from "../core/requests.js";

/** @param {TableContext} context */
export function settleUpButton({ state, open }) {
  const { code } = state.room;
  const saved = `chip-value:${code}`;

  /** @param {string} value */
  async function load(value) {
    const query = new URLSearchParams({ value, match: String(state.match) });
    const { match, evening } = await request(`settlement?${query}`);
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
