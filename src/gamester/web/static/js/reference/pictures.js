// Pictures of rules, made of our own cards.

import { familyOf } from "../../families/index.js";
import { fan } from "../art/cards.js";
import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";

/** @param {GameInfo} game @param {RulePicture | null} drawn */
export function picture(game, drawn) {
  if (!drawn) return null;
  const own = familyOf(game).rulePicture?.(drawn);
  return h(
    "figure.picture",
    { "data-drawn-by": own && game.family },
    own || groups(drawn),
    h("figcaption", null, richText(drawn.caption)),
  );
}

/** @param {RulePicture} drawn */
function groups({ groups, between }) {
  const cards = groups.flatMap((each) => each.cards).length;
  return h(
    "div.groups",
    { vars: { cards, groups: groups.length }, classes: { "has-between": between } },
    groups.map(({ cards, label, lit }, place) => [
      place > 0 && between && h("span.between", { "aria-hidden": true }, between),
      h(
        "div.group",
        { classes: { highlighted: lit } },
        fan(cards, null),
        label && h("span", null, richText(label)),
      ),
    ]),
  );
}
