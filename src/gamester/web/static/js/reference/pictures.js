// Pictures of rules, made of our own cards.

import { card, fan } from "../art/cards.js";
import { horse } from "../../families/minoru/horse.js";
import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";

/** @param {RulePicture | null} drawn */
export function picture(drawn) {
  if (!drawn) return null;
  return h(
    "figure.picture",
    { classes: { chalked: drawn.lanes.length > 0 } },
    drawn.lanes.length ? track(drawn.lanes) : groups(drawn),
    h("figcaption", null, prose(drawn.caption)),
  );
}

/** @param {RulePicture} drawn */
function groups({ groups, between }) {
  const cards = groups.flatMap((each) => each.cards).length;
  return h(
    "div.groups",
    { vars: { cards, groups: groups.length } },
    groups.map(({ cards, label, lit }, place) => [
      place > 0 && between && h("span.between", { "aria-hidden": true }, between),
      h(
        "div.group",
        { classes: { lit } },
        fan(cards, null),
        label && h("span", null, prose(label)),
      ),
    ]),
  );
}

/** @param {TrackLane[]} lanes */
function track(lanes) {
  return h(
    "div.little-track",
    null,
    lanes.map(({ label, colour, odds, steps, position, card: turned }) =>
      h(
        "div",
        { vars: { steps } },
        h(
          "div.way",
          { "aria-hidden": true },
          Array.from({ length: steps }, (_, n) =>
            h("span", null, steps - n === position && horse(colour, odds)),
          ),
        ),
        h("div.gate", { "aria-hidden": true }, position === 0 && horse(colour, odds)),
        h("span", null, label),
        turned && card(turned, null),
      ),
    ),
  );
}
