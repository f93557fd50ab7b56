import { h } from "../lib/dom.js";
import { richText } from "../ui/rich-text.js";

const LATEST = 14;

/** @param {Line[]} lines @param {number} [from] */
export const storyList = (lines, from = 0) =>
  h(
    "ol.lines",
    null,
    lines.slice(from).map((line, n) => h("li", { key: from + n }, richText(line.text))),
  );

/** @param {Line[]} shownLines */
export const latestLines = (shownLines) =>
  storyList(shownLines, Math.max(0, shownLines.length - LATEST));
