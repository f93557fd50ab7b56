// A table of players and their figures, which fits itself to a TV.

import { avatar } from "../../../art/avatars.js";
import { h } from "../../../lib/dom.js";
import { keepFitted } from "../../../ui/fit.js";
import { dataTable } from "../../../ui/widgets.js";

/**
 * @param {string} caption
 * @param {(string | null)[]} heads
 * @param {{name: Child, avatar: Avatar, figures: (string | number | null)[]}[]} rows
 */
export const scoreTable = (caption, heads, rows) =>
  h(
    "div.scroller",
    { tabindex: 0, role: "group", "aria-label": caption, mounted: keepFitted },
    dataTable(
      heads,
      rows.map(({ name, avatar: look, figures }) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, h("span.player-cell", null, avatar(look), name)),
          figures.map((value) => value !== null && h("td", null, value)),
        ),
      ),
      caption,
    ),
  );
