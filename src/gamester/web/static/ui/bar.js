import { h } from "../lib/dom.js";
import { currentAddress } from "../lib/platform.js";
import { heading } from "./heading.js";
import { languageLink } from "./widgets.js";

/** @param {string} title @param {string} subtitle @param {Child[]} controls */
export const bar = (title, subtitle, ...controls) =>
  h("header.bar", null, heading(title, subtitle), controls);

/** The same place in the replay, in the other language. */
export const otherLanguage = () => languageLink({ hash: currentAddress().hash });
