// How the worth of a person's own decisions has moved, as a sentence and a small chart.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";

const COMPARED = 5;
export const MAX_CHARTED = 30;
const [WIDTH, HEIGHT] = [300, 48];

const figureFormat = new Intl.NumberFormat(page.language, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

/** @param {number[]} figures */
const average = (figures) =>
  figureFormat.format(figures.reduce((a, b) => a + b) / figures.length).replace("-", "−");

/** A bar for each match, the latest on the right. @param {number[]} figures */
function chart(figures) {
  const [top, bottom] = [Math.max(0.5, ...figures), Math.min(-0.5, ...figures)];
  const y = (/** @type {number} */ figure) => 1 + ((top - figure) / (top - bottom)) * (HEIGHT - 2);
  const step = WIDTH / Math.max(figures.length, 2 * COMPARED);
  return h(
    "svg.trend",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    h("path.zero", { d: `M0 ${y(0)}H${WIDTH}` }),
    figures.map((figure, place) =>
      h("rect", {
        classes: { less: figure < 0 },
        x: (place + 0.15) * step,
        width: 0.7 * step,
        y: Math.min(y(0), y(figure)),
        height: Math.max(1.5, Math.abs(y(figure) - y(0))),
      }),
    ),
  );
}

/** @param {CountedMatch[]} matches of one game, the latest last */
export function trend(matches) {
  const reviewed = matches.filter(({ own }) => own !== undefined);
  const inPoints = reviewed.at(-1)?.inPoints; // one game may be reviewed in either unit
  const figures = reviewed.filter((each) => each.inPoints === inPoints).map(({ own = 0 }) => own);
  if (!figures.length) return null;
  const count = Math.min(COMPARED, Math.ceil(figures.length / 2));
  const [latest, before] = [figures.slice(-count), figures.slice(-2 * count, -count)];
  return [
    h(
      "p.figure",
      null,
      inPoints ? say("Your decisions, in points a deal:") : say("Your decisions, in chips a deal:"),
      " ",
      h(
        "b",
        null,
        before.length
          ? say("was {before}, now {now}", { before: average(before), now: average(latest) })
          : average(latest),
      ),
    ),
    before.length > 0 && chart(figures.slice(-MAX_CHARTED)),
  ];
}
