import { h } from "./dom.js";
import { say } from "./i18n.js";
import { page } from "./page.js";

/** The left end of a top bar: the home link and the titles. @param {string} title @param {string} subtitle */
export const heading = (title, subtitle) => [
  h(
    "a.brand",
    { href: `${page.prefix}/`, "aria-label": say("Gamester: all games") },
    h("img", { src: `${page.prefix}/static/icon.svg`, alt: "" }),
  ),
  h("div.titles", null, h("h1", null, title), h("p", null, subtitle)),
];
