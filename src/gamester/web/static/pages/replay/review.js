// The review: luck and play for each player, and the decisions that cost most.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { richText } from "../../ui/rich-text.js";
import { verbatim, visuallyHidden } from "../../ui/widgets.js";

const MAX_MARKED = 15;

/** The costliest mistakes of one seat, or of all. @param {Review | undefined} found @param {ReplaySide} whose */
export const mistakesOf = (found, whose) =>
  (found?.mistakes ?? [])
    .filter(({ seat }) => whose === null || seat === whose)
    .slice(0, MAX_MARKED);

/** @param {ReviewedAccount} account */
const othersLabel = ({ shares }) => (shares.others < 0 ? say("Others' good play") : say("Others' mistakes"));

/** @param {ReviewedAccount[]} accounts @param {ReplaySide} first */
export function luckAndPlay(accounts, first) {
  const ordered = [...accounts].sort((a, b) => Number(b === accounts[first ?? 0]) - Number(a === accounts[first ?? 0]));
  const widest = Math.max(1, ...accounts.flatMap(({ shares }) => Object.values(shares).map(Math.abs)));
  /** @param {string} kind @param {string} label @param {string} figure @param {number} amount */
  const part = (kind, label, figure, amount) =>
    h(
      `div.part.${kind}`,
      null,
      h("dt", null, label),
      h(
        "dd",
        null,
        h("span.gauge", {
          classes: { less: amount < 0 },
          vars: { share: Math.abs(amount) / widest },
        }),
        h("b", null, figure),
      ),
    );
  return [
    h("h2", null, say("Luck and play")),
    h(
      "ul.accounts",
      null,
      ordered.map((account) =>
        h(
          "li",
          null,
          h("h3", null, verbatim(account.name), h("span", null, account.result)),
          h(
            "dl",
            null,
            part("skill", say("Own decisions"), account.own, account.shares.own),
            part("others", othersLabel(account), account.others, account.shares.others),
            part("luck", say("Luck"), account.luck, account.shares.luck),
          ),
          h("p.about", null, account.mistakes),
        ),
      ),
    ),
  ];
}

/** @param {MarkedDecision[]} marked @param {MarkedDecision | undefined} current @param {(decision: MarkedDecision) => void} onOpen @param {boolean} named */
export const decisions = (marked, current, onOpen, named) =>
  h(
    "ol.decisions",
    null,
    marked.map((decision) =>
      h(
        "li",
        { key: decision.where },
        h(
          "button",
          {
            type: "button",
            "aria-current": decision.where === current?.where,
            onclick: () => onOpen(decision),
          },
          cost(decision),
          h(
            "span.whose",
            null,
            named && [verbatim(decision.name), " "],
            h("span.about", null, decision.where),
          ),
          h(
            "span.instead",
            null,
            richText(say("{made}. Better: {best}.", { made: decision.made, best: decision.best })),
          ),
        ),
      ),
    ),
  );

/** @param {MarkedDecision} decision */
const cost = (decision) =>
  h("b.cost", null, visuallyHidden(`${say("Cost on average")} `), decision.cost);

/** Shown on the board when a marked decision is about to be made. @param {MarkedDecision} decision */
export const verdict = (decision) =>
  h(
    "div.verdict.paper",
    null,
    cost(decision),
    h(
      "p",
      null,
      h("b", null, verbatim(decision.name), ": ", richText(decision.made), ". "),
    ),
    h(
      "p",
      null,
      h("b.better", null, say("Better"), ": ", richText(decision.best), ". "),
      richText(decision.reason),
    ),
  );
