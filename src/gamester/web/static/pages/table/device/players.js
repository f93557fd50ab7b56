// Adding and renaming the people who play on this device.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { button, dialog, field, fieldValue, form, nameInput } from "../../../ui/widgets.js";
import { isForOneDevice, isShared } from "../common/room.js";
import { table } from "../core/state.js";

/** @param {TableContext} context */
export const mayAddPlayer = ({ me, state: { room } }) =>
  Boolean(me && !me.gone && room.seats.length < room.most);

/** The box is emptied at once and keeps the focus, ready for the next name. @param {TableContext} context */
export function addPlayerForm({ post }) {
  /** @param {HTMLFormElement} formElement */
  async function add(formElement) {
    const name = fieldValue(formElement, "name");
    const input = /** @type {HTMLInputElement} */ (formElement.elements.namedItem("name"));
    input.value = "";
    input.focus();
    if (!(await post("add-player", { name }))) input.value ||= name;
  }
  return form(
    "form.with-friends.add-player",
    add,
    field(say("Add a player on this device"), nameInput("", { autocomplete: "off", placeholder: say("Name") })),
    h("button.button", null, say("Add")),
  );
}

/** At a server most people bring their own phones, so the form waits to be asked for. @param {TableContext} context */
export function addPlayerOffer(context) {
  if (table.device.formWasAskedFor || isForOneDevice() || isShared(context.state.room)) {
    return addPlayerForm(context);
  }
  return button(say("Add a player on this device"), () => {
    table.device.formWasAskedFor = true;
    context.open(null);
    /** @type {HTMLElement | null} */ (document.querySelector(".add-player input"))?.focus();
  });
}

/** @param {TableContext} context @param {Member} member */
export function renameDialog({ state, post, open }, { id, name }) {
  /** @param {HTMLFormElement} formElement */
  async function rename(formElement) {
    const typed = fieldValue(formElement, "name");
    if (!(await post("rename", { member: id, name: typed }))) return;
    if (!isShared(state.room) || loadValue("name") === name) saveValue("name", typed); // for the next table
    open(null);
  }
  return dialog(
    say("Rename"),
    () => open(null),
    form(
      "form.name-form",
      rename,
      field(say("Name"), nameInput(name, { autofocus: true })),
      h("button.button.main.wide", null, say("Rename")),
    ),
  );
}
