// A deal told step by step, with its cards and its bill.

import { fan } from "../art/cards.js";
import { richText } from "../art/rich-text.js";
import { bill } from "../board/bill.js";
import { h } from "../lib/dom.js";
import { formatList, formatSigned, say } from "../lib/i18n.js";

const MAX_INLINE_CARDS = 5;

/** @param {RuleBook["worked"] & {caveat?: string}} worked */
export function workedDeal({ players, steps, bill: paid, caveat }) {
  const gains = h(
    "ul.gains",
    null,
    paid?.gains.map((gain, seat) =>
      h("li", null, players[seat], " ", h("b", null, formatSigned(gain))),
    ),
  );
  return [
    h(
      "p",
      null,
      say("{names} play by the rules above. You can see every card; they cannot.", {
        names: formatList(players),
      }),
      caveat && ` ${caveat}`,
    ),
    h(
      "ol.worked",
      null,
      steps.map(({ text, cards }) =>
        h(
          "li",
          { classes: { long: cards.length > MAX_INLINE_CARDS }, vars: { count: cards.length } },
          cards.length > 0 && h("div.shown", { "aria-hidden": true }, fan(cards, null)),
          h("p", null, richText(text)),
        ),
      ),
    ),
    paid && bill(paid, undefined, gains),
  ];
}
