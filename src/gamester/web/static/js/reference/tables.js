// A table of odds.

import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";

/** @param {OddsTable} table */
export function oddsTable({ title, columns, rows, notes }) {
  return h(
    "div.odds-table",
    { key: title, classes: { "full-width": columns.length > 4 } },
    h("h3", null, title),
    h(
      "div.scroll-x",
      { role: "group", tabindex: 0, "aria-label": title },
      h(
        "table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            columns.map((column) => h("th", { scope: "col" }, column)),
          ),
        ),
        h(
          "tbody",
          null,
          rows.map(([name, ...figures]) =>
            h(
              "tr",
              null,
              h("th", { scope: "row" }, name),
              figures.map((figure) => h("td", null, figure)),
            ),
          ),
        ),
      ),
    ),
    h("p.about", null, richText(notes.join(" "))),
  );
}
