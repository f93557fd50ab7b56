// What both of a pad's pages have around their content.

import { h, render } from "../../lib/dom.js";
import { heading } from "../../ui/heading.js";
import { languageLink } from "../../ui/widgets.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @param {string} title @param {string} subtitle @param {Child[]} children */
export function show(title, subtitle, ...children) {
  document.title = `${title} · Gamester`;
  const bar = h("header.bar", null, heading(title, subtitle), languageLink());
  render(root, h("div.pad-page", { "data-single-taps": true }, bar, children));
}
