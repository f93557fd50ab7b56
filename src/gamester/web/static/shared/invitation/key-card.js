// A key that moves a seat or a score pad to another device, with its QR code.

import { h } from "../../lib/dom.js";
import { bigCode, qrImage } from "./invitation.js";

/** @param {{key: string, qr: string | null, seconds: number}} made @param {string} how @param {() => void} onStale */
export function keyCard({ key, qr, seconds }, how, onStale) {
  /** @param {HTMLElement} shown */
  const mounted = (shown) => setTimeout(() => shown.isConnected && onStale(), seconds * 1000);
  return h("div.invitation", { mounted }, qr && qrImage(qr), h("p", null, how, bigCode(key)));
}
