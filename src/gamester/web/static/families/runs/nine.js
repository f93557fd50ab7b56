// When the 9♦ goes. Its holder says so beforehand, since stopping to ask would show who they are;
// "Ask me" is offered only where that is no secret.

import { icon } from "../../art/icons.js";
import { entryCard } from "../../board/dock/arrow-keys.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { usesKeys } from "../../lib/keyboard.js";
import { page } from "../../lib/page.js";
import { richText } from "../../ui/rich-text.js";
import { button, dialog, field, select } from "../../ui/widgets.js";

/** @returns {Record<string, {label: string, about: string}>} */
const choices = () => ({
  auto: { label: say("As my last card"), about: say("It cuts in when it is all that you hold.") },
  play: { label: say("At once"), about: say("It cuts in at its first chance.") },
  hold: { label: say("Not yet"), about: say("It waits, though you can lead it.") },
  ask: { label: say("Ask me"), about: say("The table stops at each chance.") },
});

/** One button, which shows the present order and opens the others. @param {BoardContext} board */
export function nineOrders(board) {
  const { orders, mayArm, suggestedOrders, drafts } = board;
  if (!orders || !mayArm) {
    drafts.choosingNine = false; // so that it does not open again when a move is taken back
    return null;
  }
  const { nine = "auto" } = orders;
  const suggested = suggestedOrders?.nine !== nine && suggestedOrders?.nine;
  return h(
    "div.nine",
    null,
    button(
      [
        richText(page.faces["9D"].text),
        h("span.order", null, choices()[nine]?.label ?? say("For {card}", { card: page.faces[nine].text })),
        icon("down"),
      ],
      () => board.draft({ choosingNine: true }),
      { title: say("When to play the nine of diamonds"), "aria-haspopup": "dialog", "data-suggested": Boolean(suggested) },
    ),
    drafts.choosingNine && orderDialog(board, orders, suggested),
  );
}

/** @param {BoardContext} board @param {Orders} orders @param {string | false | undefined} suggested */
function orderDialog(board, { nine = "auto", may_ask: mayAsk, replaceable = [] }, suggested) {
  function close() {
    if (!board.drafts.choosingNine) return;
    const dock = document.querySelector(".nine")?.closest(".dock");
    board.draft({ choosingNine: false });
    if (dock && usesKeys()) (entryCard(dock) ?? /** @type {HTMLElement} */ (dock.querySelector(".status"))).focus();
  }
  /** @param {string} when */
  function choose(when) {
    close();
    board.order({ nine: when });
  }
  const cards = replaceable.map((name) => ({ value: name, label: page.faces[name].text }));
  /** Arrow keys change a list at each press, so they leave it open. @param {string} name */
  const chooseCard = (name) => (usesKeys() ? board.order({ nine: name }) : choose(name));
  return dialog(
    say("When to play 9♦"),
    close,
    h(
      "div.stack",
      null,
      Object.entries(choices())
        .filter(([when]) => when !== "ask" || mayAsk)
        .map(([when, { label, about }]) =>
          button([h("b", null, label), h("span", null, about)], () => choose(when), {
            key: when,
            autofocus: when === nine,
            "aria-pressed": when === nine,
            "data-suggested": when === suggested,
          }),
        ),
    ),
    !mayAsk &&
      cards.length > 0 &&
      field(
        say("Play it in place of"),
        select([{ value: "auto", label: "—" }, ...cards], replaceable.includes(nine) ? nine : "auto", chooseCard),
      ),
  );
}
