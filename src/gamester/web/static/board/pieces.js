// Helpers and elements that several families' boards use.

import { h } from "../lib/dom.js";
import { chips, formatNumber, say } from "../lib/i18n.js";
import { visuallyHidden } from "../ui/widgets.js";

/** @param {number} amount */
export const chipCount = (amount) =>
  h(
    "span.chip-count",
    null,
    h("span.chip"),
    h("span", { "aria-hidden": true }, formatNumber(amount)),
    visuallyHidden(chips(amount)),
  );

/** The pile grows with the square root of the pot. @param {number} amount */
export function pot(amount) {
  const pile = Math.min(10, Math.ceil(Math.sqrt(2 * amount)));
  return h(
    "div.pot",
    { "data-anchor": "pot" },
    h(
      "span.chip-pile",
      null,
      Array.from({ length: pile }, () => h("span.chip")),
    ),
    h("span.caption", null, say("Pot")),
    h("b.figure", null, amount),
  );
}

/** @param {BoardContext} board @param {string[]} kinds */
export const lastLine = ({ shownLines }, ...kinds) =>
  shownLines.filter((line) => kinds.includes(line.kind)).at(-1);

/** @param {BoardContext} board @param {string} key */
export const rowByKey = ({ scene }, key) => scene.rows.find((row) => row.key === key);
