// A table of odds.

import { h } from "../../../lib/dom.js";
import { richText } from "../../../ui/rich-text.js";
import { dataTable } from "../../../ui/widgets.js";

/** @param {OddsTable} table */
export function oddsTable({ title, columns, rows, notes }) {
  const body = rows.map(([name, ...figures]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", null, figure)),
    ),
  );
  return h(
    "div.odds-table",
    { key: title, classes: { "full-width": columns.length > 4 } },
    h("h3", null, title),
    h("div.scroll-x", { role: "group", tabindex: 0, "aria-label": title }, dataTable(columns, body)),
    h("p.about", null, richText(notes.join(" "))),
  );
}
