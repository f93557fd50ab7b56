import { h } from "./dom.js";
import { page } from "./page.js";
import { say } from "./i18n.js";

/** The left end of a bar: the way home, and where one is. @param {string} title @param {string} under */
export const heading = (title, under) => [
  h(
    "a.brand",
    { href: `${page.prefix}/`, "aria-label": say("Gamester: all games") },
    h("img", { src: `${page.prefix}/static/icon.svg`, alt: "" }),
  ),
  h("div.titles", null, h("h1", null, title), h("p", null, under)),
];
