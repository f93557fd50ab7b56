// A list of this browser's tables or pads, with the older ones folded away.

import { h } from "./dom.js";
import { say } from "./i18n.js";
import { page } from "./page.js";

const DATES = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} at in milliseconds */
export const dateAndTime = (at) => h("time", null, DATES.format(at));

/** Nothing if there are no rows. @param {string} tag @param {string} heading @param {VNode[]} rows latest first @param {number} shown */
export const recentList = (tag, heading, rows, shown) =>
  rows.length > 0 &&
  h(
    tag,
    null,
    h("h2", null, heading),
    h("ul", null, rows.slice(0, shown)),
    rows.length > shown &&
      h("details", null, h("summary", null, say("Older ones")), h("ul", null, rows.slice(shown))),
  );
