// The server's HTML as virtual nodes, so that a page's text is written once, in its template, and
// the renderer can still patch it around the controls.

import { h } from "../../lib/dom.js";
import { richText } from "../../ui/rich-text.js";

/** @typedef {Record<string, (node: VNode, data: DOMStringMap) => Child>} Slots by `data-slot` */

const VAR = "data-var-";
// White space means nothing directly inside these, and would upset `:first-child` and `:empty`.
const BLOCKS = "main, article, section, div, nav, header, figure, ol, ul, dl, table, thead, tbody, tr";

/** Nothing in it loads or runs. @param {string} html */
export function parseHtml(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * An element with `data-slot` is replaced by what its slot makes of it. `data-var-x` sets the CSS
 * variable `--x`, since the Content-Security-Policy forbids `style` attributes.
 * @param {ParentNode} parent @param {Slots} slots @returns {Child[]}
 */
export function childrenOf(parent, slots) {
  const isBlock = !(parent instanceof Element) || parent.matches(BLOCKS);
  return [...parent.childNodes].map((node) => {
    if (node instanceof HTMLElement) return fromElement(node, slots);
    return node instanceof Text && (!isBlock || node.data.trim()) ? richText(node.data) : null;
  });
}

/** @param {HTMLElement} element @param {Slots} slots @returns {Child} */
function fromElement(element, slots) {
  /** @type {Record<string, any>} */
  const props = { key: element.id, vars: {}, classes: {} };
  for (const name of element.classList) props.classes[name] = true;
  for (const { name, value } of element.attributes) {
    if (name.startsWith(VAR)) props.vars[name.slice(VAR.length)] = value;
    else if (name !== "class") props[name] = value;
  }
  const node = h(element.localName, props, childrenOf(element, slots));
  const slot = slots[element.dataset.slot ?? ""];
  return slot ? slot(node, element.dataset) : node;
}
