// The table of a game that has none of its own.

import { fan } from "../art/cards.js";
import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { pot } from "./pieces.js";

/** @type {Family} */
export const plain = {
  centre: ({ scene }) =>
    h(
      "div.plain",
      null,
      pot(scene.pot),
      scene.rows.map((row) =>
        h(
          "div.row",
          { key: row.key },
          h("span.caption", null, row.label),
          fan(row.cards, row.key),
          h("span", null, prose(row.note)),
        ),
      ),
    ),
};
