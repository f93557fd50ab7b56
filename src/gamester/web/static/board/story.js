import { h } from "../lib/dom.js";
import { richText } from "../ui/rich-text.js";
import { effectOf } from "./playback/effects.js";

const LATEST = 14;
const LATEST_ON_A_BIG_SCREEN = 4;

/** @param {Line[]} lines @param {number} [from] */
export const storyList = (lines, from = 0) =>
  h(
    "ol.lines",
    null,
    lines.slice(from).map((line, n) => h("li", { key: from + n }, richText(line.text))),
  );

/** @param {BoardContext} board */
export function latestLines({ scene, shownLines, bigScreen }) {
  const lines = shownLines.filter(
    (line) => !(scene.bill && line.on_the_bill) && !(bigScreen && effectOf(scene, line).routine),
  );
  return storyList(lines, Math.max(0, lines.length - (bigScreen ? LATEST_ON_A_BIG_SCREEN : LATEST)));
}
