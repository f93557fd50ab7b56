// A replay's last step: who won, and everyone's balance.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { chips, formatSigned, say } from "../../lib/i18n.js";
import { dataTable, verbatim } from "../../ui/widgets.js";

/** @param {Outline["result"]} result @param {Child} footer */
export function resultPanel({ headline, standings, pot }, footer) {
  const hasPoints = standings[0].points !== null;
  const headings = [say("Player"), hasPoints && say("Points"), say("Chips")];
  const rows = standings.map(({ name, balance, points, winner }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, verbatim(name), winner && icon("crown")),
      hasPoints && h("td", null, points),
      h("td", null, formatSigned(balance)),
    ),
  );
  return h(
    "section.replay-result",
    { tabindex: 0, "aria-label": say("This match") },
    h(
      "div.paper",
      null,
      h("h2", null, headline),
      dataTable(headings, rows),
      pot > 0 && h("p", null, say("Left in the pot: {chips}.", { chips: chips(pot) })),
      footer,
    ),
  );
}
