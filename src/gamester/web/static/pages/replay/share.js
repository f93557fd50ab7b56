// A link that carries a record in its fragment, and the dialog that offers it.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { guestUrl } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { localLinkNote } from "../../ui/local-link-note.js";
import { dialog, field, mainButton } from "../../ui/widgets.js";

// Telegram's limit for a message, and the lowest among the usual messengers.
const LONGEST_MESSAGE = 4096;

/**
 * @param {import("../../shared/records/record.js").OpenedRecord} record
 * @param {{hash: string, description: string}} place where the link opens
 * @param {Child} download
 * @param {() => void} redraw
 * @param {() => void} close
 */
export function shareDialog(record, place, download, redraw, close) {
  let [url, problem] = ["", ""];
  record
    .packed()
    .then(
      // The record goes last, so that a link which is cut short is known to be.
      (packed) => (url = guestUrl(`/replay#${place.hash}&link=${packed}`)),
      (error) => (problem = error.message),
    )
    .then(redraw);

  return () =>
    dialog(
      say("Share this position"),
      close,
      h(
        "div.stack",
        null,
        h("p", null, place.description),
        problem && [h("p.notice", { role: "alert" }, problem), download],
        url ? offer(url) : !problem && h("p", { role: "status" }, say("Making the link…")),
      ),
    );
}

/** @param {string} url */
function offer(url) {
  const copy = () =>
    navigator.clipboard.writeText(url).then(
      () => toast(say("The link is copied.")),
      () => toast(say("Select the link, and copy it.")),
    );
  const onfocus = (/** @type {any} */ event) => event.target.select();
  return [
    field(
      say("Link"),
      h("input", { readonly: true, value: url, onfocus, onclick: onfocus }),
      say("The whole record is in the link, so whoever has it can see every name and every card."),
    ),
    localLinkNote(url),
    url.length > LONGEST_MESSAGE &&
      h(
        "p.about",
        null,
        say("It is {count} characters long, which some messengers will cut short.", {
          count: url.length,
        }),
      ),
    // Plain HTTP has no clipboard; there, one tap selects the whole link.
    navigator.clipboard && mainButton(say("Copy the link"), copy),
  ];
}
