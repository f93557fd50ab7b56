import { h } from "../../lib/dom.js";
import { richText } from "../../ui/rich-text.js";

/** Renders *starred* words in bold. @param {string} text */
export const withEmphasis = (text) =>
  text.split("*").map((part, place) => (place % 2 ? h("b", null, richText(part)) : richText(part)));
