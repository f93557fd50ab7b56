// Rules and history as text, optionally marking where each clause comes from.

import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { visuallyHidden } from "../lib/widgets.js";

/** @type {Record<string, string>} */
const TAGS = { term: "b", cited: "cite", code: "code" };

/** @param {RulePassage} passage @param {boolean} [marked] @param {Child} [runIn] opens the first paragraph */
export function paragraphs(passage, marked = false, runIn = null) {
  /** @type {VNode[]} */
  const blocks = [];
  passage.paragraphs.forEach(({ bullet, clauses }, place) => {
    const words = [place === 0 && runIn, clauses.map((each) => clause(each, marked))];
    if (bullet && blocks.at(-1)?.tag !== "ul.points") blocks.push(h("ul.points"));
    if (bullet) blocks.at(-1)?.children.push(h("li", null, words));
    else blocks.push(h("p", null, words));
  });
  return blocks;
}

/** @param {RuleClause} clause @param {boolean} marked */
function clause({ spans, standing, mark }, marked) {
  const words = spans.map(({ text, style }) =>
    style ? h(TAGS[style], null, richText(text)) : richText(text),
  );
  if (!marked || !mark) return words;
  return h(
    "span.clause",
    { "data-standing": standing },
    h("span.words", null, words),
    " ",
    tag(mark),
    " ",
  );
}

/** @param {string} mark */
export const tag = (mark) => h("small.mark", null, visuallyHidden("["), mark, visuallyHidden("]"));
