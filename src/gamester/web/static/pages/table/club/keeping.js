// Naming a table to keep it, letting it go, and keys for its members' new phones.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { toast } from "../../../lib/toast.js";
import { confirm } from "../../../ui/confirm.js";
import { dateAndTime } from "../../../ui/recent-list.js";
import { button, dialog, field, fieldValue, form, iconButton, verbatim } from "../../../ui/widgets.js";
import { confirmRemoving } from "../common/members.js";
import { transferSeat } from "../common/seat-transfer.js";

const LONGEST_NAME = 40;

/** @param {TableContext} context */
export function cancelInvitationsButton(context) {
  const { state, post } = context;
  const label = say("Cancel the invitations");
  const outcome = say("Links and QR codes that are out stop working. Members keep their places.");
  const cancel = async () => (await post("cancel-invitations")) && toast(say("The invitations are cancelled."));
  return state.host && button(label, () => confirm(context, label, outcome, cancel));
}

/** @param {TableContext} context */
export const ownerHostsButton = ({ state: { host, room }, me, post, open }) =>
  !host &&
  me &&
  room.invite.is_owner &&
  button(say("Host it, as the server's owner"), async () => (await post("owner-hosts")) && open(null));

/** @param {TableContext} context */
export function keepDialog(context) {
  const { room } = context.state;
  return dialog(
    say("A table to come back to"),
    () => context.open(null),
    h(
      "p",
      null,
      say(
        "A kept table is private: newcomers need an invitation from a member. Everyone keeps their place from week to week, and it has standings for each evening and overall.",
      ),
    ),
    room.invite.may_keep
      ? keepControls(context)
      : h(
          "p.about",
          null,
          say(
            "Only the server's owner can do that. If that is you, run “gamester owner” on the server, and open its link in this browser.",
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
        "It loses its name, and anyone who knows its code can watch, join and read its past matches. Naming it again brings its standings back.",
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
    /** @type {Away | undefined} */
    const away = await get("away");
    if (away) open((now) => awayDialog(now, away));
  }
  return state.host && button(say("Members who are away"), show);
}

/** @param {TableContext} context @param {Away} away */
function awayDialog(context, { people, screens }) {
  /** @param {number} id @param {string} name @param {boolean} [removed] */
  const removeButton = (id, name, removed) =>
    iconButton("close", `${say("Remove")}: ${name}`, () => confirmRemoving(context, id, name), {
      disabled: removed,
    });
  const personRows = people.map(({ id, name, removed }) =>
    h(
      "li",
      { key: id },
      h("span.person", null, verbatim(name), removed && h("span.tags", null, say("removed"))),
      button(say("Key"), () => transferSeat(context, id), { "aria-label": `${say("Key")}: ${name}` }),
      removeButton(id, name, removed),
    ),
  );
  const screenRows = screens.map(({ id, came_at }) =>
    h(
      "li",
      { key: id },
      h("span.person", null, say("Let in:"), dateAndTime(came_at * 1000)),
      removeButton(id, say("Big screen")),
    ),
  );
  return dialog(
    say("Members who are away"),
    () => context.open(null),
    h(
      "p",
      null,
      people.length
        ? say("Each gets their place back by opening the table's link. On a new phone they need a key.")
        : say("Everyone is here."),
    ),
    h("ul.members", null, personRows),
    screens.length > 0 && [h("h3", null, say("Big screens")), h("ul.members", null, screenRows)],
  );
}
