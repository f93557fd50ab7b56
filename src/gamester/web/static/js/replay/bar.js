import { h } from "../lib/dom.js";
import { heading } from "../lib/heading.js";
import { languageLink } from "../lib/widgets.js";

/** @param {string} title @param {string} subtitle @param {Child[]} controls */
export const bar = (title, subtitle, ...controls) =>
  h("header.bar", null, heading(title, subtitle), controls);

/** The same place in the replay, in the other language. */
export function otherLanguage() {
  const link = languageLink();
  return { ...link, props: { ...link.props, href: link.props.href + location.hash } };
}
