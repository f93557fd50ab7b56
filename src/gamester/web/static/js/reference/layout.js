// The header and helpers that the reference pages share.

import { familyOf } from "../../families/index.js";
import { h, render } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { currentAddress, href } from "../lib/platform.js";
import { languageLink } from "../lib/widgets.js";

const CARRIES_RULES = { "data-carries-rules": true };

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @param {string} title @param {Child[]} children */
export function show(title, ...children) {
  document.title = `${title} · Gamester`;
  render(root, h("div.reference", null, topBar(), h("main", null, children)));
}

function topBar() {
  /** @param {string} path @param {string} label */
  const navLink = (path, label) =>
    link("a", path, label, {
      "aria-current": currentAddress().path === path ? "page" : null,
    });
  return h(
    "header.top",
    null,
    h(
      "nav",
      { "aria-label": "Gamester" },
      link("a.brand", "/", "Gamester"),
      navLink("/rules", say("Rules")),
      navLink("/study", say("The study")),
      otherLanguage(),
    ),
  );
}

/** The language link, keeping the URL's query. */
function otherLanguage() {
  const link = languageLink({ search: currentAddress().search });
  return { ...link, props: { ...link.props, ...CARRIES_RULES } };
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
