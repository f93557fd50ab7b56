// Naming a table to keep it, letting it go, and keys for its members' new phones.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { isStaticSite } from "../lib/platform.js";
import { toast } from "../lib/toast.js";
import { button, dialog, field, fieldValue, form, iconButton, verbatim } from "../lib/widgets.js";
import { confirm } from "./confirm.js";
import { transferSeat } from "./seat-transfer.js";

const LONGEST_NAME = 40;

/** @param {TableContext} context */
export const keepButton = ({ state: { host, room }, open }) =>
  host &&
  !isStaticSite &&
  button(room.name ? say("Rename or let go") : say("Keep this table"), () => open(keepDialog));

/** @param {TableContext} context */
function keepDialog(context) {
  const { room } = context.state;
  return dialog(
    say("A table to come back to"),
    () => context.open(null),
    h(
      "p",
      null,
      say(
        "A table with a name never expires. Its link works next week, everyone keeps their place, and it has standings for each evening and overall.",
      ),
    ),
    room.invite.may_keep
      ? keepControls(context)
      : h(
          "p.about",
          null,
          say(
            "A table can be kept, renamed or let go only on the computer that runs the server, unless the server was started with --allow-keeping.",
          ),
        ),
  );
}

/** @param {TableContext} context */
function keepControls(context) {
  const { state, post, open } = context;
  const { name } = state.room;
  /** @param {HTMLFormElement} formElement */
  async function keep(formElement) {
    const kept = await post("keep", { name: fieldValue(formElement, "table") });
    if (kept && formElement.isConnected) open(null);
    if (kept && !name) toast(say("The table is kept."));
  }
  const letGo = () =>
    confirm(
      context,
      say("Let the table go"),
      say(
        "It loses its name, and is deleted like any other once it has long been unused. Until then, naming it again brings its standings back.",
      ),
      () => post("let-go"),
    );
  return [
    form(
      "form.name-form",
      keep,
      field(
        say("The table's name"),
        h("input", {
          name: "table",
          required: true,
          maxlength: LONGEST_NAME,
          autocomplete: "off",
          dir: "auto",
          mounted: (/** @type {HTMLInputElement} */ input) => (input.value = name ?? ""),
        }),
        say("Up to {most} characters", { most: LONGEST_NAME }),
      ),
      h("button.button.main.wide", null, name ? say("Rename") : say("Keep this table")),
    ),
    name && button(say("Let the table go"), letGo),
  ];
}

/** @param {TableContext} context */
export function awayButton(context) {
  const { state, get, open } = context;
  async function show() {
    /** @type {AwayMember[] | undefined} */
    const away = await get("away");
    if (away) open((now) => awayDialog(now, away));
  }
  return state.host && state.room.name && button(say("Members who are away"), show);
}

/** @param {TableContext} context @param {AwayMember[]} away */
function awayDialog(context, away) {
  /** @param {AwayMember} member */
  const remove = ({ id, name }) =>
    confirm(
      context,
      say("Remove from the table"),
      say("{name} will only watch, but can ask for a seat again.", { name }),
      () => context.post("remove", { member: id }),
    );
  /** @param {AwayMember} member */
  const row = (member) => {
    const { id, name, gone } = member;
    return h(
      "li",
      { key: id },
      h("span.person", null, verbatim(name)),
      button(say("Key"), () => transferSeat(context, id), { "aria-label": `${say("Key")}: ${name}` }),
      iconButton("close", `${say("Remove")}: ${name}`, () => remove(member), { disabled: gone }),
    );
  };
  return dialog(
    say("Members who are away"),
    () => context.open(null),
    h(
      "p",
      null,
      away.length
        ? say("Each gets their place back by opening the table's link. On a new phone they need a key.")
        : say("Everyone is here."),
    ),
    h("ul.members", null, away.map(row)),
  );
}
