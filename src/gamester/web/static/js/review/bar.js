import { h } from "../kit/dom.js";
import { page } from "../kit/page.js";
import { languageLink } from "../kit/widgets.js";
import { say } from "../kit/words.js";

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
