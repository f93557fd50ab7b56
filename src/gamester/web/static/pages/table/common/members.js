// The list of a table's members, with the host's controls.

import { portraitUrl } from "../../../art/avatars.js";
import { icon } from "../../../art/icons.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { capabilities } from "../../../lib/platform.js";
import { botKinds } from "../../../shared/rules/rules-form.js";
import { confirm } from "../../../ui/confirm.js";
import { button, dialog, iconButton, verbatim } from "../../../ui/widgets.js";
import { slot } from "../core/draw.js";
import { isNameless, isOnDevice, isShared, shownName } from "./room.js";
import { transferSeat } from "./seat-transfer.js";

/** @param {TableContext} context */
export function memberList(context) {
  const { seats, watchers } = context.state.room;
  return [
    seats.length
      ? h(
          "ol.members",
          null,
          seats.map((member) => memberRow(context, member)),
        )
      : h("p.about", null, say("Nobody has sat down yet.")),
    watchers.length > 0 && [
      h("h3", null, say("Watching")),
      h(
        "ul.members",
        null,
        watchers.map((member) => memberRow(context, member)),
      ),
    ],
  ];
}

/** @param {TableState} state @param {number} member */
const mayManage = ({ host, room, status }, member) =>
  host || (isOnDevice(room, member) && (isShared(room) || status === "lobby"));

/** @param {TableContext} context @param {Member} member */
function memberRow(context, member) {
  const { state, post, open } = context;
  const { room } = state;
  const { id, name } = member;
  const tags = [
    isOnDevice(room, id) && (isShared(room) ? say("this device") : !isNameless(room, name) && say("you")),
    id === room.host && say("host"),
    member.bot &&
      (botKinds().find(({ value }) => value === member.bot)?.label ?? member.bot).toLowerCase(),
    member.program && say("a program"),
    member.covered ? say("a bot stands in") : !member.present && say("away"),
    member.host_key === "made" && say("the host has a key"),
    member.host_key === "used" && say("moved by the host"),
  ];
  const order = room.seats.map((each) => each.id);
  const place = order.indexOf(id);
  const arranging = state.host && state.status === "lobby";
  // The seats are a ring, so the first moves up to the last.
  const moveUp = () => {
    const above = (place + order.length - 1) % order.length;
    [order[place], order[above]] = [order[above], id];
    post("seats", { members: order });
  };
  return h(
    "li",
    { key: id, classes: { absent: !member.present } },
    slot("memberAvatar", context, member),
    h(
      "span.person",
      null,
      verbatim(shownName(room, name)),
      (member.bot || member.program) && !portraitUrl(member.avatar) && icon("bot"),
      h("span.tags", null, tags.filter(Boolean).join(" · ")),
    ),
    arranging &&
      place >= 0 &&
      order.length > 1 &&
      iconButton("up", say("Move up: {name}", { name }), moveUp),
    arranging &&
      place < 0 &&
      order.length < room.most &&
      button(say("Seat"), () => post("seats", { members: [...order, id] }), {
        "aria-label": say("Seat: {name}", { name }),
      }),
    mayManage(state, id) &&
      !member.gone &&
      (arranging || !member.bot) &&
      iconButton("more", say("More: {name}", { name }), () =>
        open((now) => memberDialog(now, id)),
      ),
  );
}

/** @param {TableContext} context @param {number} member */
export const confirmLeaving = (context, member) =>
  confirm(
    context,
    say("Leave the table"),
    say("If a match is under way, a bot finishes it for you."),
    () => context.post("remove", { member }),
  );

/** @param {TableContext} context @param {number} id @param {string} name */
export function confirmRemoving(context, id, name) {
  const { state, post } = context;
  const playing = state.status === "playing" && state.room.seats.some((each) => each.id === id);
  const outcome = [
    say("{name} loses their place here.", { name }),
    playing && say("A bot will finish this match in that seat."),
    state.room.name && say("The invitations that are out stop working too."),
  ];
  const text = outcome.filter(Boolean).join(" ");
  confirm(context, say("Remove from the table"), text, () => post("remove", { member: id }));
}

/** It follows the table, and closes if the member goes or hosting passes on. @param {TableContext} context @param {number} id */
function memberDialog(context, id) {
  const { state, post, open } = context;
  const member = [...state.room.seats, ...state.room.watchers].find((each) => each.id === id);
  if (!member || member.gone || !mayManage(state, id)) {
    queueMicrotask(() => open(null));
    return null;
  }
  const { name, bot, present, covered } = member;
  const order = state.room.seats.map((each) => each.id);
  const seated = order.includes(id);
  const own = isOnDevice(state.room, id);
  const other = !bot && !own;
  /** @param {string} label @param {string} route @param {object} body */
  const action = (label, route, body) =>
    button(
      label,
      () => {
        open(null);
        post(route, body);
      },
      { key: label },
    );
  return dialog(
    name,
    () => open(null),
    h(
      "div.stack",
      null,
      slot("memberButtons", context, member),
      state.host &&
        !bot &&
        seated &&
        state.status === "lobby" &&
        action(say("Watch this match"), "seats", { members: order.filter((each) => each !== id) }),
      state.host &&
        (other || (own && isShared(state.room))) &&
        seated &&
        state.status === "playing" &&
        !covered &&
        action(say("Do not wait: let a bot play"), "cover", { member: id }),
      (own ? isShared(state.room) && capabilities.otherDevices : other && !present) &&
        button(say("Move this seat to another device"), () => transferSeat(context, id)),
      other && present && !member.program && action(say("Make host"), "host", { member: id }),
      bot && action(say("Remove from the table"), "remove", { member: id }),
      other && button(say("Remove from the table"), () => confirmRemoving(context, id, name)),
      own &&
        (isShared(state.room) && state.status === "lobby"
          ? action(say("Remove from the table"), "remove", { member: id })
          : button(say("Leave the table"), () => confirmLeaving(context, id))),
    ),
  );
}
