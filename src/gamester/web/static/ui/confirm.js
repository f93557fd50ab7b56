// The question that comes before an action which cannot be undone.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { button, dialog, mainButton } from "./widgets.js";

/** @param {{open(dialog: OpenDialog): void}} context @param {string} action @param {string} outcome @param {() => unknown} onConfirm */
export function confirm({ open }, action, outcome, onConfirm) {
  const close = () => open(null);
  const confirmed = () => {
    close();
    onConfirm();
  };
  open(() =>
    dialog(
      action,
      close,
      h("p", null, outcome),
      h(
        "div.pair",
        null,
        button(say("Cancel"), close),
        mainButton(action, confirmed),
      ),
    ),
  );
}
