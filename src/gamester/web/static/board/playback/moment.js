// A moment's frame, and the ornaments that families draw in it. See moments.css.

import { card } from "../../art/cards.js";
import { h } from "../../lib/dom.js";

/** As long as its animation. */
export const MOMENT_MS = 2800;

const LEAF = "M0 0C-5-4-5-12 0-18 5-12 5-4 0 0z";
const LEAF_PAIRS = 9;

/** Hidden from screen readers, which are told the story line. @param {Moment} moment */
export const momentOverlay = ({ name, title, caption, backdrop, picture }) =>
  h(
    `div.moment.${name}`,
    { "aria-hidden": true },
    backdrop,
    h(
      "div.moment-content",
      null,
      h("div.moment-picture", null, picture),
      h("div.moment-ribbon", null, h("b", null, title)),
      h("p.moment-caption", null, caption),
    ),
  );

export const rays = () => h("span.moment-rays");

/** Cards that spread like a hand. @param {CardFace[]} faces */
export const spread = (faces) =>
  faces.map((face, n) =>
    h(
      "span.moment-card",
      { vars: { turn: n - (faces.length - 1) / 2 }, classes: { covered: n < faces.length - 1 } },
      card(face, null),
    ),
  );

/** A wreath of two branches, open at the top. */
export function laurel() {
  const branch = Array.from({ length: LEAF_PAIRS }, (_, n) =>
    h(
      "g",
      { transform: `rotate(${8 + n * 15}) translate(0 52)`, vars: { n } },
      h("path", { d: LEAF, transform: "rotate(-118)" }),
      h("path", { d: LEAF, transform: "rotate(-52)" }),
    ),
  );
  return h(
    "svg.moment-laurel",
    { viewBox: "-66 -66 132 132" },
    h("g", null, branch),
    h("g", { transform: "scale(-1 1)" }, branch),
  );
}
