// Scores through a match. Lines differ in dash pattern as well as colour, and end in a name.

import { h } from "../../../lib/dom.js";
import { formatNumber } from "../../../lib/i18n.js";

const COLOURS = ["#b3201b", "#1d4e89", "#1b6b45", "#8a5a00", "#6b2d7b", "#1f1a14", "#00707a"];
const DASHES = ["none", "8 4", "2 4", "10 3 2 3", "4 3", "15 4"];
const [WIDTH, HEIGHT] = [400, 250];
const PLOT = { left: 38, right: 288, top: 12, bottom: 222 };
const LABEL_HEIGHT = 15;
const MAX_LABELS = 12;
const MAX_LABEL_LENGTH = 10;

/** @param {number} seat */
const lineStyle = (seat) => ({
  stroke: COLOURS[seat % COLOURS.length],
  "stroke-dasharray": DASHES[seat % DASHES.length],
});

/** @param {number} seat */
export const swatch = (seat) =>
  h(
    "svg.swatch",
    { viewBox: "0 0 24 8", "aria-hidden": true },
    h("path", { d: "M0 4h24", ...lineStyle(seat) }),
  );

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
 * @param {Seat[]} ranked
 * @param {string} title
 */
export function chart(history, deals, ranked, title) {
  const scores = history.flat();
  const levels = ticks(Math.min(0, ...scores), Math.max(0, ...scores), 5);
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const last = history.length - 1;
  const omitted = Math.max(0, deals - last);
  /** @param {number} deal counted from the first that is shown */
  const x = (deal) => PLOT.left + ((PLOT.right - PLOT.left) * deal) / Math.max(1, last);
  /** @param {number} score */
  const y = (score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - low)) / (high - low);

  const named = ranked.slice(0, MAX_LABELS);
  let above = -Infinity;
  const labels = named.map(({ seat, name }, n) => {
    const lowest = HEIGHT - LABEL_HEIGHT * (named.length - n);
    above = Math.min(lowest, Math.max(y(history[last][seat]), above + LABEL_HEIGHT));
    const letters = [...name];
    const short =
      letters.length > MAX_LABEL_LENGTH
        ? `${letters.slice(0, MAX_LABEL_LENGTH - 1).join("")}…`
        : name;
    return h("text.name", { translate: "no", x: PLOT.right + 8, y: above + 4, fill: lineStyle(seat).stroke }, short);
  });

  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    levels.map((level) => [
      h("path.rule", {
        d: `M${PLOT.left} ${y(level)}H${PLOT.right}`,
        classes: { zero: level === 0 },
      }),
      h("text.level", { x: PLOT.left - 6, y: y(level) + 4 }, formatNumber(level)),
    ]),
    ticks(omitted, omitted + last, 8).map(
      (deal) =>
        deal > omitted &&
        deal <= omitted + last &&
        h("text.deal", { x: x(deal - omitted), y: PLOT.bottom + 18 }, deal),
    ),
    [...ranked].reverse().map(({ seat }) => [
      h("polyline", {
        points: history.map((each, deal) => `${x(deal)},${y(each[seat])}`).join(" "),
        ...lineStyle(seat),
      }),
      h("circle", {
        cx: x(last),
        cy: y(history[last][seat]),
        r: 3.5,
        fill: lineStyle(seat).stroke,
      }),
    ]),
    labels,
  );
}
