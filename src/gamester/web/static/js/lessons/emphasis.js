import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";

/** Renders *starred* words in bold. @param {string} text */
export const withEmphasis = (text) =>
  text.split("*").map((part, place) => (place % 2 ? h("b", null, richText(part)) : richText(part)));
