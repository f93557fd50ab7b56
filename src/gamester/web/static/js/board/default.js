// The board of a game with no family, and the defaults for each family's.

import { fan } from "../art/cards.js";
import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { plural, say } from "../lib/i18n.js";
import { pot } from "./pieces.js";

/** @type {FamilyBoard} */
export const defaultBoard = {
  centre: ({ scene }) =>
    h(
      "div.default-board",
      null,
      pot(scene.pot),
      scene.rows.map((row) =>
        h(
          "div.row",
          { key: row.key },
          h("span.caption", null, row.label),
          fan(row.cards, row.key),
          h("span", null, richText(row.note)),
        ),
      ),
    ),
  nextDealLabel: () => say("Next deal"),
  chartTitle: () => say("Chips, deal by deal"),
  dealCount: (n) => plural("{n} deal", "{n} deals", n),
};
