import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { assetUrl, href } from "../lib/platform.js";

/** The left end of a top bar: the home link and the titles. @param {string} title @param {Child} subtitle */
export const heading = (title, subtitle) => [
  h(
    "a.brand",
    { href: href("/"), "aria-label": say("Gamester: all games") },
    h("img", { src: assetUrl("icon.svg"), alt: "" }),
  ),
  h("div.titles", null, h("h1", null, title), h("p", null, subtitle)),
];
