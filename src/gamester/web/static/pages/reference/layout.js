// What the reference pages share.

import { familyOf } from "../../families/index.js";
import { h, render } from "../../lib/dom.js";
import { page } from "../../lib/page.js";
import { capabilities, currentAddress, href, setAddress } from "../../lib/platform.js";

const CARRIES_RULES = { "data-carries-rules": true };

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const languageLink = /** @type {HTMLAnchorElement} */ (document.querySelector(".top .language"));
let isFirstDraw = true;

/** @param {Child[]} children */
export function show(...children) {
  render(main, children);
  showLanguageInAddresses();
  // The drawings have moved the text since the browser scrolled to it.
  if (isFirstDraw) document.getElementById(currentAddress().hash.slice(1))?.scrollIntoView();
  isFirstDraw = false;
}

/** So that an address which is copied from here has this language, and its link keeps the rules. */
function showLanguageInAddresses() {
  const { path, search, hash } = currentAddress();
  const query = new URLSearchParams(search);
  const plainPath = path.replace(/^\/ru(?=\/)/, "");
  const hasOwnAddress = plainPath.startsWith("/rules") && !capabilities.languageInLinks;
  const withQuery = (/** @type {string} */ start) => `${start}?${query}`.replace(/\?$/, "");
  query.delete("lang");
  if (hasOwnAddress && page.language === "ru" && path === plainPath)
    setAddress(withQuery(`/ru${path}`) + hash);
  const toOwnAddress = hasOwnAddress && languageLink.lang === "ru";
  if (!toOwnAddress) query.set("lang", languageLink.lang);
  languageLink.href = href(withQuery(toOwnAddress ? `/ru${plainPath}` : plainPath));
}

/** @param {string} tag @param {string} path without the prefix @param {Child} label @param {object} [props] */
export const link = (tag, path, label, props) =>
  h(tag, { href: href(path), ...props }, label);

/** A link whose address holds the rules of the page's form. @param {string} tag @param {string} path @param {string} label */
export const rulesLink = (tag, path, label) => link(tag, path, label, CARRIES_RULES);

/** @param {string | undefined} problem */
export const notice = (problem) => problem && h("p.paper.notice", { role: "alert" }, problem);

/** A link to the family's own printable page, if any. @param {import("./rule-chooser.js").RuleChooser} chooser */
export function printoutLink({ game, query }) {
  const printout = familyOf(game).printout?.();
  return (
    printout && rulesLink("a.button", `/rules/${game.name}/${printout.path}${query}`, printout.label)
  );
}
