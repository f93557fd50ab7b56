// Scores through a match. Each line carries its player's token, and ends in their name.
//
// Only the lines stretch to fit. The labels are ordinary text over them, so they are never small.

import { COLOURS, avatar } from "../../../art/avatars.js";
import { h } from "../../../lib/dom.js";
import { formatNumber } from "../../../lib/i18n.js";
import { verbatim } from "../../../ui/widgets.js";

const LAST_DEAL_AT = 93; // per cent of the width. The rest leads each line to its name
const [FEWEST_ROWS, MOST_NAMES] = [8, 12];
const MOST_TOKENS = 16; // on the lines

/** @param {Avatar} look */
const lineColour = ({ colour }) => COLOURS[colour].line ?? COLOURS[colour].fill;

/** @param {string} tag @param {number} x @param {number} y in per cent @param {Child[]} children */
const placed = (tag, x, y, ...children) => h(tag, { vars: { x: `${x}%`, y: `${y}%` } }, children);

/** Moves heights apart by `gap`, within 0 to 100. @param {number[]} wanted in rising order @param {number} gap */
function spread(wanted, gap) {
  let above = -Infinity;
  return wanted.map((y, n) => (above = Math.min(100 - gap * (wanted.length - 1 - n), Math.max(y, above + gap))));
}

/** Round numbers, about `count` of them, that span a range. @param {number} low @param {number} high @param {number} count */
function ticks(low, high, count) {
  const rough = Math.max(1, (high - low) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.max(2, Math.ceil(high / step) - first + 1) },
    (_, n) => (first + n) * step,
  );
}

/**
 * @param {number[][]} history scores by seat after each deal; of a long match, only the latest
 * @param {number} deals the number of the last deal
 * @param {(Seat & {avatar: Avatar})[]} ranked
 * @param {string} title
 */
export function chart(history, deals, ranked, title) {
  const scores = history.flat();
  const levels = ticks(Math.min(0, ...scores), Math.max(0, ...scores), 5);
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const last = history.length - 1;
  const omitted = Math.max(0, deals - last);
  /** @param {number} deal counted from the first that is shown */
  const x = (deal) => (LAST_DEAL_AT * deal) / Math.max(1, last);
  /** @param {number} score */
  const y = (score) => (100 * (high - score)) / (high - low);

  const named = ranked.slice(0, MOST_NAMES);
  const rows = Math.max(FEWEST_ROWS, named.length);
  const ends = named.map(({ seat }) => y(history[last][seat]));
  const nameHeights = spread(ends, 100 / rows);
  const tokenEvery = Math.max(2, Math.ceil((named.length * last) / MOST_TOKENS));

  const lines = h(
    "svg.chart-lines",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    levels.map((level) => h("path.rule", { d: `M0 ${y(level)}H${LAST_DEAL_AT}`, classes: { zero: level === 0 } })),
    named.map(({ avatar: look }, n) =>
      h("path.leader", { d: `M${LAST_DEAL_AT} ${ends[n]}L100 ${nameHeights[n]}`, stroke: lineColour(look) }),
    ),
    [...ranked].reverse().map(({ seat, avatar: look }) =>
      h("polyline", {
        points: history.map((each, deal) => `${x(deal)},${y(each[seat])}`).join(" "),
        stroke: lineColour(look),
      }),
    ),
  );
  return h(
    "div.chart",
    { role: "img", "aria-label": title, vars: { rows } },
    lines,
    levels.map((level) => placed("span.level", 0, y(level), formatNumber(level))),
    ticks(omitted, omitted + last, 6).map(
      (deal) => deal > omitted && deal <= omitted + last && placed("span.deal", x(deal - omitted), 100, deal),
    ),
    // In turn, so that two who are level do not always cover each other.
    named.map(({ seat, avatar: look }, n) =>
      history.map(
        (each, deal) =>
          deal > 0 &&
          deal < last &&
          (deal + Math.floor((n * tokenEvery) / Math.min(named.length, tokenEvery))) % tokenEvery === 0 &&
          placed("span.on-line", x(deal), y(each[seat]), avatar(look)),
      ),
    ),
    named.map(({ name, avatar: look }, n) => placed("span.name", 100, nameHeights[n], avatar(look), verbatim(name))),
  );
}
