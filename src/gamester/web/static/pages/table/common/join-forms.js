// Asking for a seat, wherever that is offered.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { loadValue } from "../../../lib/storage.js";
import { button, dialog, field, fieldValue, form, nameInput } from "../../../ui/widgets.js";
import { join } from "../core/session.js";

/** @param {string} name */
export const codeInput = (name) =>
  h("input", { name, required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });

/** @param {(name: string) => unknown} onName */
export const nameForm = (onName) =>
  form(
    "form.name-form",
    (formElement) => onName(fieldValue(formElement, "name")),
    field(say("Your name"), nameInput(loadValue("name") ?? "")),
    h("button.button.main.wide", null, say("Take a seat")),
  );

/** For someone who is watching. @param {TableContext} context */
export function seatButton({ state, me, post, open }) {
  /** @param {string} name */
  const sit = async (name) => {
    if (state.room.you === null) join("join", { name });
    else if (await post("sit", { name })) open(null);
  };
  const askName = () => open(() => dialog(say("Take a seat"), () => open(null), nameForm(sit)));
  return button(say("Take a seat"), () => (me ? post("sit") : askName()));
}

