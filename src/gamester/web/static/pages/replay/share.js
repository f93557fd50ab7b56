// A link that carries a record in its fragment, and the dialog that offers it.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { guestUrl } from "../../lib/platform.js";
import { linkOffer } from "../../ui/link-offer.js";
import { button, dialog } from "../../ui/widgets.js";

/**
 * @param {import("../../shared/records/record.js").OpenedRecord} record
 * @param {{hash: string, description: string}} place where the link opens
 * @param {{hash: string, description: string} | null} toPlay where play would begin
 * @param {Child} download
 * @param {() => void} redraw
 * @param {() => void} close
 */
export function shareDialog(record, place, toPlay, download, redraw, close) {
  let [packed, problem] = ["", ""];
  let chosen = toPlay ? null : place;
  record
    .packed()
    .then(
      (text) => (packed = text),
      (error) => (problem = error.message),
    )
    .then(redraw);
  addEventListener("guestaddress", redraw);

  /** @param {string} label @param {typeof place} choice */
  function option(label, choice) {
    const choose = () => {
      chosen = choice;
      redraw();
    };
    return button(label, choose, { "aria-pressed": String(chosen === choice) });
  }

  /** @param {typeof place} choice */
  function offer({ hash }) {
    if (!packed) return h("p", { role: "status" }, say("Making the link…"));
    const about =
      chosen === toPlay
        ? say("It opens with no card in sight, and offers a seat against bots. The whole record is still in the link.")
        : say("The whole record is in the link, so whoever has it can see every name and every card.");
    // The record goes last, so that a link which is cut short is known to be.
    return linkOffer(guestUrl(`/replay#${hash}&link=${packed}`), about);
  }

  return () =>
    dialog(
      say("Share this position"),
      close,
      h(
        "div.stack",
        null,
        problem
          ? [h("p.notice", { role: "alert" }, problem), download]
          : [
              toPlay && [
                h("p", null, say("Is it to be played, or shown?")),
                h("div.pair", null, option(say("To be played"), toPlay), option(say("To be shown"), place)),
              ],
              chosen && [h("p", null, chosen.description), offer(chosen)],
            ],
      ),
    );
}
