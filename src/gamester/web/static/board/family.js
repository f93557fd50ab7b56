// What a game's family draws in its own way, and the defaults for the rest.

import { fan } from "../art/cards.js";
import { h } from "../lib/dom.js";
import { plural, say } from "../lib/i18n.js";
import { richText } from "../ui/rich-text.js";
import { pot } from "./pieces.js";

/** @type {FamilyBoard} */
const defaultBoard = {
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

/** @type {Map<string, FamilyBoard>} */
const boards = new Map();

/** @param {string} family @param {Partial<FamilyBoard>} own */
export const addBoard = (family, own) => boards.set(family, { ...defaultBoard, ...own });

/** @param {Scene | GameInfo} of */
export const boardOf = (of) => boards.get(of.family) ?? defaultBoard;
