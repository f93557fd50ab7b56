// The key that moves a seat to another device.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { dialog } from "../lib/widgets.js";
import { qrImage } from "./invitation.js";

/** @param {TableContext} context @param {number} member */
export async function transferSeat({ post, open }, member) {
  const made = await post("handover", { member });
  if (!made) return;
  const close = () => open(null);
  /** @param {HTMLElement} shown */
  const closeWhenStale = (shown) =>
    setTimeout(() => shown.isConnected && close(), made.seconds * 1000);
  let hadKey = false; // the state with `has_key` may arrive after the key
  open(({ state: { room } }) => {
    hadKey ||= room.has_key;
    const used = member === room.you ? hadKey && !room.has_key : isHere(room, member);
    if (used) queueMicrotask(close);
    return dialog(
      say("Move a seat"),
      close,
      h(
        "div.invitation",
        { mounted: closeWhenStale },
        made.qr && qrImage(made.qr),
        h(
          "p",
          null,
          say(
            "Scan this on the other device, or open the table there and type this key. It works once.",
          ),
          h("b.code", null, made.key),
        ),
      ),
    );
  });
}

/** The host makes a key only for someone who is away. @param {Room} room @param {number} member */
const isHere = ({ seats, watchers }, member) =>
  [...seats, ...watchers].some(({ id, present }) => id === member && present);
