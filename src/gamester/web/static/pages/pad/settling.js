// Settling up on a pad: the dialog, and the transfers that are shown once a match is over.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { settlementList } from "../../shared/settlement/settlement.js";
import { settlementDialog } from "../../shared/settlement/settlement-dialog.js";
import { keepFitted } from "../../ui/fit.js";
import { dialog } from "../../ui/widgets.js";
import { uncountedNotice } from "./scores.js";

/** @param {PadContext} context */
export function settleUp(context) {
  const { change, open } = context;
  let { pad } = context;
  const close = () => open(null);
  // The keeper asks each time, since "tonight" changes with the clock alone.
  /** @param {string} value */
  const load = async (value) => (pad.host ? await change("chip-value", { value }) : pad).settling;
  const draw = settlementDialog({ value: pad.chip_value, load, close });
  const acts = {
    settle: (/** @type {unknown} */ mark) => change("settle", { mark }),
    unsettle: (/** @type {number} */ id) => change("unsettle", { id }),
  };
  open((now) => {
    pad = now.pad;
    const uncounted = uncountedNotice(now);
    if (uncounted) return dialog(say("Settling up"), close, h("p", null, say("You can settle up once every deal counts.")), uncounted);
    // For the keeper not the pad's version, or two tabs would each store their chip's value for ever.
    const { reckonings, undo } = pad.settling;
    const version = pad.host ? JSON.stringify([undo, reckonings.map(({ mark }) => mark)]) : pad.version;
    return draw({ version, asksValue: pad.host, ...(pad.host && acts) });
  });
}

/** The latest evening's, for a screen that follows. @param {PadState} pad */
export function settlementPanel({ end, chip_value: value, settling }) {
  const [latest] = settling.reckonings;
  return (
    (end || value) &&
    latest?.tonight &&
    h(
      "section.paper.panel.pad-settlement",
      null,
      h("h2", null, say("Settling up")),
      h("div.pad-table", { tabindex: 0, mounted: keepFitted }, settlementList(latest.settlement)),
    )
  );
}
