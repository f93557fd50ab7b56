// A challenge's results, deal by deal, beside the expert's.

import { h } from "../../lib/dom.js";
import { formatSigned, say } from "../../lib/i18n.js";
import { dataTable, verbatim } from "../../ui/widgets.js";
import { expertAt } from "../daily/expert.js";
import { attemptAt, rivalsAt } from "../saved/challenges.js";
import { withUnit } from "../saved/outcome.js";

/** @typedef {{name: string, scores?: number[]}} Column its scores may be yet to come */

/** @param {number[]} scores */
const total = (scores) => scores.reduce((sum, score) => sum + score, 0);

/** Keeps a right-to-left name from turning the sentence round. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {MatchOutcome} own @param {ChallengeResult} rival */
export function verdict({ score, in_points }, rival) {
  const lead = score - total(rival.scores);
  const blanks = { name: isolated(rival.name), amount: withUnit(Math.abs(lead), in_points) };
  if (!lead) return say("You and {name} are level.", blanks);
  return lead > 0 ? say("You beat {name} by {amount}.", blanks) : say("{name} beat you by {amount}.", blanks);
}

/** @param {string} id @param {Column[]} people @param {() => void} redraw */
export function resultsTable(id, people, redraw) {
  const expert = expertAt(`/ui/challenge/expert?challenge=${id}`, redraw);
  const columns = [...people, { name: say("The expert"), scores: expert.outcome?.by_deal }];
  const deals = Math.max(...columns.map(({ scores = [] }) => scores.length));

  /** @param {Child} head @param {(scores: number[]) => number | undefined} figureOf */
  function row(head, figureOf) {
    const figures = columns.map(({ scores }) => scores && figureOf(scores));
    // Between friends the mark says who took the deal, which the expert would nearly always hide.
    const rivals = people.length > 1 ? figures.slice(0, people.length) : figures;
    const known = rivals.filter((figure) => figure !== undefined);
    const best = new Set(known).size > 1 && Math.max(...known);
    const cells = figures.map((figure, n) =>
      h("td", { classes: { best: figure === best && n < rivals.length } }, figure === undefined ? (columns[n].scores ? "–" : "…") : formatSigned(figure)),
    );
    return h("tr", null, h("th", { scope: "row" }, head), cells);
  }

  const rows = Array.from({ length: deals }, (_, deal) => row(deal + 1, (scores) => scores[deal]));
  const heads = [say("Deal"), ...columns.map(({ name }) => h("span", { title: name }, verbatim(name)))];
  return [
    h(
      "div.deal-by-deal",
      { tabindex: 0, role: "group", "aria-label": say("Deal by deal") },
      dataTable(heads, [...rows, row(say("In all"), total)]),
    ),
    expert.outcome?.in_points && h("p.about", null, say("Each figure is the lead in points over the bot.")),
    expert.status,
  ];
}

/** @param {string} id @param {MatchOutcome} own @param {boolean} counts whether it is the first attempt */
export function challengeHeadline(id, own, counts) {
  if (!counts) return attemptAt(id) ? say("This was a repeat, and is not scored.") : say("This match is not scored.");
  if (own.closed) return say("You ended this match early, so you have no result to send.");
  const [rival] = rivalsAt(id);
  return rival ? verdict(own, rival) : say("Can a friend do better with your cards?");
}

/** A match that was played on this device, beside all that links have brought. @param {string} id @param {MatchOutcome} own @param {() => void} redraw */
export function ownResults(id, { by_deal }, redraw) {
  const people = [...(by_deal ? [{ name: say("You"), scores: by_deal }] : []), ...rivalsAt(id)];
  return people.length > 0 && resultsTable(id, people, redraw);
}
