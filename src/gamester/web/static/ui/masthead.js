import { h } from "../lib/dom.js";
import { href } from "../lib/platform.js";
import { languageLink } from "./widgets.js";

/**
 * The top of a page that looks like the home page.
 * @param {string} title
 * @param {string} line
 * @param {string} [hash] kept when the language changes
 */
export const subpageMasthead = (title, line, hash) =>
  h(
    "header.masthead.subpage",
    null,
    h("a.home-link", { href: href("/") }, "Gamester"),
    languageLink({ hash }),
    h("h1", null, title),
    h("p", null, line),
  );
