// Settling up: who hands whom how many. Python does the sums, so that they are exact.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { verbatim, visuallyHidden } from "../../ui/widgets.js";

/** @param {Settlement} settlement @param {boolean} [withWorth] */
export const settlementList = ({ lines, notes }, withWorth = true) => [
  lines.length > 0 &&
    h(
      "ul.settlement",
      null,
      lines.map(({ payer, payee, chips, worth }) =>
        h(
          "li",
          null,
          h(
            "span",
            null,
            verbatim(payer),
            h("span", { "aria-hidden": true }, " → "),
            visuallyHidden(` ${say("pays")} `),
            verbatim(payee),
          ),
          h("span.owed", null, withWorth && worth ? [h("small", null, chips), " ", worth] : chips),
        ),
      ),
    ),
  notes.map((note) => h("p.about", null, note)),
];
