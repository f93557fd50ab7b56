// What both of a pad's pages have around their content.

import { h, render } from "../../lib/dom.js";
import { heading } from "../../ui/heading.js";
import { languageLink } from "../../ui/widgets.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 16;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @param {string} title @param {string} subtitle @param {Child[]} children */
export function show(title, subtitle, ...children) {
  document.title = `${title} · Gamester`;
  const bar = h("header.bar", null, heading(title, subtitle), languageLink());
  render(root, h("div.pad-page", null, bar, children));
}

/** @type {MouseEvent | undefined} */
let lastTap;

// A double tap's second half would undo a choice, or land on whatever the first half put there.
root.addEventListener(
  "click",
  (tap) => {
    // A key press has no `detail`, and a tap on a label is passed on to its control.
    const target = /** @type {Element} */ (tap.target);
    if (!tap.detail || (target.closest("label") && !target.matches("input"))) return;
    const repeated =
      lastTap &&
      tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP_PX;
    if (!repeated) lastTap = tap;
    else {
      tap.preventDefault();
      tap.stopPropagation();
    }
  },
  { capture: true },
);
