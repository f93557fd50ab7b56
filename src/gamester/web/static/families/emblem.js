// A picture for each game.

import { card } from "../art/cards.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { familyOf } from "./index.js";

const BACK = { name: null, text: "", spoken: "" };

/** @param {GameInfo} game */
export function emblem(game) {
  const family = familyOf(game);
  const hand = family.emblemCards?.[game.name] ?? ["", "", "AS"];
  return h(
    "span.emblem",
    { "aria-hidden": true, "data-game": game.name },
    family.emblem?.() ??
      hand.map((each, n) =>
        h(
          "span.emblem-card",
          { vars: { turn: n - (hand.length - 1) / 2 }, classes: { covered: n < hand.length - 1 } },
          card(each ? { ...page.faces[each], mark: game.marks[each] } : BACK, null),
        ),
      ),
  );
}
