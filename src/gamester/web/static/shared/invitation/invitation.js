// The QR, the link and the code.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { capabilities, href } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { needsServer } from "../../ui/needs-server.js";
import { button, mainButton, verbatim } from "../../ui/widgets.js";
import { addressChoice, networkHelpButton } from "./network-help.js";

/** @param {string} source */
export const qrImage = (source) => h("img.qr", { src: source, alt: say("A QR code of the link") });

/** A table's code, or a seat's key. @param {string} code */
export const bigCode = (code) => h("b.code", { vars: { letters: code.length } }, verbatim(code));

/** A kept table's code is of no use without it. @param {Room["invite"]} invite */
const invitationLetters = ({ invitation }) =>
  invitation &&
  h(
    "p.invitation-letters",
    null,
    say("Invitation"),
    h("b", { translate: "no" }, invitation.replace(/.{4}/, "$& ")),
  );

/** @param {Room} room */
export const qrCorner = ({ invite, code }) => [
  invite.qr && qrImage(invite.qr),
  h("p", null, invite.qr ? say("Scan to join") : say("Table code"), bigCode(code)),
];

/** @param {{state: {room: Room}, post: TableContext["post"], open?: TableContext["open"]}} context */
export function invitation({ state, post, open }, { withButtons = true } = {}) {
  if (!capabilities.otherDevices) return needsServer();
  const { invite, code } = state.room;
  const { url } = invite;
  return h(
    "div.invitation",
    null,
    invite.qr && qrImage(invite.qr),
    h(
      "div.invite-details",
      null,
      h(
        "p",
        null,
        url ? say("Scan it, or type the code") : say("Table code"),
        bigCode(code),
      ),
      invitationLetters(invite),
      url ? [link(url), withButtons && copyButton(url)] : localOnlyNotice(invite, () => post("/ui/network")),
      withButtons && invite.may_open && (open ? networkHelpButton(open) : addressChoice(invite, post)),
    ),
  );
}

/** @param {string} url */
function link(url) {
  // A narrow screen breaks the line between these, and not in the code.
  const parts = url.split(/(?=\b[A-Z]+(?:#|$)|#)/);
  return h("p.link", { translate: "no" }, parts.map((part) => [part, h("wbr", null)]));
}

/** Plain HTTP has no clipboard; there, one tap selects the whole link. @param {string} url */
function copyButton(url) {
  const copy = () =>
    navigator.clipboard.writeText(url).then(() => toast(say("The link is copied.")));
  return navigator.clipboard && button(say("Copy the link"), copy);
}

/** @param {Room["invite"]} invite @param {() => unknown} openNetwork */
const localOnlyNotice = (invite, openNetwork) => [
  h("p", null, say("So far only this computer can reach the table.")),
  invite.may_open && [
    mainButton(say("Let phones in"), openNetwork),
    h("p.about", null, say("Anyone on the same Wi-Fi will be able to open Gamester.")),
  ],
];

/** @param {Room} room */
export const bigScreenLink = ({ code }) =>
  capabilities.otherDevices &&
  h("a.button", { href: href(`/tv/${code}`), target: "_blank" }, say("Open the big screen"));
