import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";

/** A teacher's words, with those between stars in bold. @param {string} text */
export const speech = (text) =>
  text.split("*").map((part, place) => (place % 2 ? h("b", null, prose(part)) : prose(part)));
