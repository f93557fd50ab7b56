// The piles, the one being filled, and the pack to fill it from.

import { fan, indexOf } from "../../../art/cards.js";
import { SUITS, suitSign } from "../../../art/suits.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { button, visuallyHidden } from "../../../ui/widgets.js";

const BACK = { name: null, text: "", spoken: say("Dealt at random") };

/**
 * Nothing here changes its size as cards are tapped, so the pack stays under the finger.
 * @param {DealSetup} setup
 * @param {import("./chosen-cards.js").ChosenCards} chosen
 * @param {PileToFill} current
 * @param {{onPile: (pile: PileToFill) => void, onCard: (name: string) => void}} listeners
 */
export function cardPicker({ piles, cards }, chosen, current, { onPile, onCard }) {
  const held = chosen.cardsIn(current).map((name) => page.faces[name]);
  const backs = Array(Math.max(current.dealt - held.length, held.length ? 0 : 1)).fill(BACK);

  const ranks = new Set(cards.map((name) => name.slice(0, -1))).size;

  /** @param {PileToFill} pile */
  function pileButton(pile) {
    const count = chosen.cardsIn(pile).length;
    const { label, dealt } = pile;
    const drawn = count > dealt ? ` +${count - dealt}` : "";
    const tally = dealt ? `${Math.min(count, dealt)}/${dealt}${drawn}` : String(count);
    return button([label, h("small", null, tally)], () => onPile(pile), {
      "aria-pressed": pile === current,
    });
  }

  /** @param {string} name @param {string} suit */
  function cardButton(name, suit) {
    const [face, pile] = [page.faces[name], chosen.pileWith(name)];
    const seat = Number(pile?.id) + 1;
    const elsewhere = pile && pile !== current;
    return h(
      "button.pack-card",
      {
        type: "button",
        key: name,
        "aria-pressed": pile === current,
        "data-suit": suit,
        classes: { taken: elsewhere },
        onclick: () => onCard(name),
      },
      h(
        "span",
        { "aria-hidden": true },
        indexOf(face),
        suitSign(suit),
        elsewhere && h("small", null, seat || "•"),
      ),
      visuallyHidden(elsewhere ? `${face.spoken}: ${pile.label}` : face.spoken),
    );
  }

  return [
    h("div.piles", { role: "group", "aria-label": say("Hands") }, piles.map(pileButton)),
    h("div.pile-cards.fitted", null, fan([...held, ...backs], null)),
    h(
      "div.pack",
      { role: "group", "aria-label": say("The pack"), vars: { ranks, half: Math.ceil(ranks / 2) } },
      SUITS.map((suit) =>
        h(
          "div",
          null,
          cards.filter((name) => name.endsWith(suit)).map((name) => cardButton(name, suit)),
        ),
      ),
    ),
  ];
}
