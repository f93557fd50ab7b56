import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { languageLink } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";

/** @param {string} title @param {string} subtitle @param {Child[]} controls */
export const bar = (title, subtitle, ...controls) =>
  h(
    "header.bar",
    null,
    h(
      "a.brand",
      { href: `${page.prefix}/`, "aria-label": say("Gamester: all games") },
      h("img", { src: `${page.prefix}/static/icon.svg`, alt: "" }),
    ),
    h("div.titles", null, h("h1", null, title), h("p", null, subtitle)),
    controls,
  );

/** The same place in the replay, in the other language. */
export function otherLanguage() {
  const link = languageLink();
  return { ...link, props: { ...link.props, href: link.props.href + location.hash } };
}
