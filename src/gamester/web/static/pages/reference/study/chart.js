// A bar chart that is also its own table of figures.

import { h } from "../../../lib/dom.js";
import { richText } from "../../../ui/rich-text.js";
import { visuallyHidden } from "../../../ui/widgets.js";

/** @param {StudyChart} chart */
export function barChart({ title, series, rows, note }) {
  const bars = rows.flatMap(([, each]) => each);
  const low = Math.min(0, ...bars.map(({ value, ci95 }) => value - ci95));
  const high = Math.max(0, ...bars.map(({ value, ci95 }) => value + ci95));
  /** @param {number} value */
  const along = (value) => `${(100 * (value - low)) / (high - low || 1)}%`;
  /** @param {number[]} ends */
  const between = (...ends) => ({ from: along(Math.min(...ends)), to: along(Math.max(...ends)) });
  const longest = Math.max(...bars.map(({ text }) => text.length));

  /** @param {StudyChart["rows"][number][1][number]} bar @param {number} kind */
  const measure = ({ value, ci95, text }, kind) =>
    h(
      "dd",
      { "data-series": kind },
      h(
        "span.plot",
        { "aria-hidden": true },
        h("span.length", { vars: between(0, value) }),
        ci95 > 0 && h("span.interval", { vars: between(value - ci95, value + ci95) }),
      ),
      series[kind] && visuallyHidden(`${series[kind]}: `),
      h("span.figure", null, text),
    );

  return h(
    "figure.bars",
    { key: title, vars: { zero: along(0), longest } },
    h("figcaption", null, h("h3", null, title)),
    series.length > 1 &&
      h(
        "ul.key",
        { "aria-hidden": true },
        series.map((name, kind) => h("li", { "data-series": kind }, name)),
      ),
    h(
      "dl",
      null,
      rows.map(([label, each]) =>
        h("div", null, h("dt", { classes: { paired: each.length > 1 } }, richText(label)), each.map(measure)),
      ),
    ),
    note && h("p.about", null, note),
  );
}
