// Goes beside a link for others, while nobody else can open it.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { isThisComputer } from "../lib/platform.js";

/** @param {string} url */
export const localLinkNote = (url) =>
  !page.guestAddress &&
  isThisComputer(new URL(url).hostname) &&
  h("p.about", null, say("So far only this computer can open the link. Choose “Let phones in” at a table."));
