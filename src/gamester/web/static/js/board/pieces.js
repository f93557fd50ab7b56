// Things that lie on more than one kind of table.

import { h } from "../lib/dom.js";
import { unseen } from "../lib/widgets.js";
import { chips, figure, say } from "../lib/i18n.js";

/** @param {number} amount */
export const purse = (amount) =>
  h(
    "span.purse",
    null,
    h("span.chip"),
    h("span", { "aria-hidden": true }, figure(amount)),
    unseen(chips(amount)),
  );

/** The heap grows with the pot, though more slowly. @param {number} amount */
export function pot(amount) {
  const heap = Math.min(10, Math.ceil(Math.sqrt(2 * amount)));
  return h(
    "div.pot",
    { "data-anchor": "pot" },
    h(
      "span.heap",
      null,
      Array.from({ length: heap }, () => h("span.chip")),
    ),
    h("span.caption", null, say("Pot")),
    h("b.figure", null, amount),
  );
}

/** @param {Moment} moment @param {string[]} kinds */
export const lastTold = ({ told }, ...kinds) =>
  told.filter((line) => kinds.includes(line.kind)).at(-1);

/** @param {Moment} moment @param {string} key */
export const rowCalled = ({ scene }, key) => scene.rows.find((row) => row.key === key);
