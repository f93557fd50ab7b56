import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";

const LATEST = 14;

/** @param {Line[]} lines @param {number} [from] */
export const storyList = (lines, from = 0) =>
  h(
    "ol.lines",
    null,
    lines.slice(from).map((line, n) => h("li", { key: from + n }, prose(line.text))),
  );

/** @param {Line[]} told */
export const latestLines = (told) => storyList(told, Math.max(0, told.length - LATEST));
