// What anyone could count: the unseen cards that would beat the best one. And its true chance.

import { card, fan } from "../../art/cards.js";
import { h } from "../../lib/dom.js";
import { chips, say } from "../../lib/i18n.js";

/** @param {BoardContext} board */
export function threats({ scene }) {
  /** @type {Threats | null} */
  const counted = scene.particulars.threats;
  if (!counted) return h("div.threats");
  const { unseen, trumps, others, speculator } = counted;
  const count = trumps.length + others;
  return h(
    "div.threats",
    null,
    h(
      "span.count",
      null,
      count ? say("{count} of the {unseen} unseen cards can beat it", { count, unseen }) : say("No card can beat it"),
    ),
    h(
      "span.threat-cards",
      null,
      trumps.length > 0 && fan(trumps, null),
      others > 0 && h("b.more", null, `+${others}`),
      speculator && h("span.spoiler", null, card(speculator, null), h("span", null, say("Speculator: voids the deal"))),
    ),
  );
}

/** @param {BoardContext} board */
export function trueChance({ scene, showsChance }) {
  const { chance } = scene.particulars;
  if (!showsChance || !chance) return null;
  const rounded = Math.round(100 * chance.wins);
  const percent = chance.wins > 0 && !rounded ? "<1%" : `${rounded}%`;
  return h("span.true-chance", null, say("Wins {percent}: worth about {chips}", { percent, chips: chips(chance.worth) }));
}
