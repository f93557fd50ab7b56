// A link for others, with the ways to pass it on that this browser has.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { localLinkNote } from "./local-link-note.js";
import { button, field, mainButton } from "./widgets.js";

// Telegram's limit for a message, and the lowest among the usual messengers.
const LONGEST_MESSAGE = 4096;

/** @param {string} url @param {string} [about] */
export function linkOffer(url, about) {
  const byHand = () => toast(say("Select the link, and copy it."));
  const copy = () => navigator.clipboard.writeText(url).then(() => toast(say("The link is copied.")), byHand);
  const share = () => navigator.share({ url }).catch(({ name }) => name === "AbortError" || byHand());
  const onfocus = (/** @type {any} */ event) => event.target.select();
  return [
    field(say("Link"), h("input", { readonly: true, value: url, onfocus, onclick: onfocus }), about),
    localLinkNote(url),
    url.length > LONGEST_MESSAGE &&
      h("p.about", null, say("It is {count} characters long, which some messengers will cut short.", { count: url.length })),
    // Plain HTTP has neither of these; there, one tap selects the whole link.
    navigator.clipboard && mainButton(say("Copy the link"), copy),
    "share" in navigator && button(say("Send it with an app"), share),
  ];
}
