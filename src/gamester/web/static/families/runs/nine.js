// When the 9♦ goes. Its holder says so beforehand, since stopping to ask would show who they are;
// "Ask me" is offered only where that is no secret.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { richText } from "../../ui/rich-text.js";
import { button, select } from "../../ui/widgets.js";

/** @param {BoardContext} board */
export function nineOrders({ orders, order, mayArm, suggestedOrders }) {
  if (!orders || !mayArm) return null;
  /** @param {string} when @param {string} label */
  const choice = (when, label) =>
    button(label, () => order({ nine: when }), {
      key: when,
      classes: { ticked: orders.nine === when },
      "aria-pressed": orders.nine === when,
      "data-suggested": suggestedOrders?.nine === when && orders.nine !== when,
    });
  return h(
    "div.nine",
    { role: "group", "aria-label": say("When to play the nine of diamonds") },
    h("p.about", null, richText(say("Your 9♦ may cut into a run. When?"))),
    h(
      "div.nine-choices",
      null,
      choice("auto", say("As my last card")),
      choice("play", say("At once")),
      choice("hold", say("Not yet")),
      orders.may_ask ? choice("ask", say("Ask me")) : cardToReplace(orders, order),
    ),
  );
}

/** The browser's own list of cards, lying unseen over a button. @param {Orders} orders @param {BoardContext["order"]} order */
function cardToReplace({ nine = "auto", replaceable }, order) {
  if (!replaceable?.length) return null;
  const named = replaceable.includes(nine);
  const cards = replaceable.map((name) => ({ value: name, label: page.faces[name].text }));
  const label = named ? say("For {card}", { card: page.faces[nine].text }) : say("For a card…");
  return h(
    "label.button.replace",
    { classes: { chosen: named } },
    h("span", { "aria-hidden": true }, richText(label)),
    h("span.visually-hidden", null, say("Play it in place of")),
    select([{ value: "auto", label: "—" }, ...cards], named ? nine : "auto", (value) =>
      order({ nine: value }),
    ),
  );
}
