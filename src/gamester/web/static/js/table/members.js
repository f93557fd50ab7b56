// Who is here, and what the host may do about it.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { botKinds } from "../lib/rules-form.js";
import { button, iconButton, sheet } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { handOver } from "./seat-transfer.js";

/** @param {Visit} visit */
export function people(visit) {
  const { seats, watchers } = visit.state.room;
  return [
    seats.length
      ? h(
          "ol.people",
          null,
          seats.map((member) => person(visit, member)),
        )
      : h("p.about", null, say("Nobody has sat down yet.")),
    watchers.length > 0 && [
      h("h3", null, say("Watching")),
      h(
        "ul.people",
        null,
        watchers.map((member) => person(visit, member)),
      ),
    ],
  ];
}

/** @param {Visit} visit @param {Member} member */
function person(visit, member) {
  const { state, ask, open } = visit;
  const { room } = state;
  const { id, name } = member;
  const tags = [
    id === room.you && say("you"),
    id === room.host && say("host"),
    member.bot &&
      (botKinds().find(({ value }) => value === member.bot)?.label ?? member.bot).toLowerCase(),
    member.covered ? say("a bot stands in") : !member.present && say("away"),
  ];
  const order = room.seats.map((each) => each.id);
  const place = order.indexOf(id);
  const arranging = state.host && state.status === "lobby";
  // The seats are a ring, so the first moves up to the last.
  const moveUp = () => {
    const above = (place + order.length - 1) % order.length;
    [order[place], order[above]] = [order[above], id];
    ask("seats", { members: order });
  };
  return h(
    "li",
    { key: id, classes: { absent: !member.present } },
    h(
      "span.person",
      null,
      h("bdi", null, name),
      member.bot && icon("bot"),
      h("span.tags", null, tags.filter(Boolean).join(" · ")),
    ),
    arranging &&
      place >= 0 &&
      order.length > 1 &&
      iconButton("up", say("Move up: {name}", { name }), moveUp),
    arranging &&
      place < 0 &&
      order.length < room.most &&
      button(say("Seat"), () => ask("seats", { members: [...order, id] }), {
        "aria-label": say("Seat: {name}", { name }),
      }),
    state.host &&
      (arranging || !member.bot) &&
      iconButton("more", say("More: {name}", { name }), () =>
        open((now) => personSheet(now, member)),
      ),
  );
}

/** @param {Visit} visit @param {Member} member */
function personSheet(visit, { id, name, bot, present, covered }) {
  const { state, ask, open } = visit;
  const order = state.room.seats.map((each) => each.id);
  const seated = order.includes(id);
  const other = !bot && id !== state.room.you;
  /** @param {string} label @param {string} route @param {object} body */
  const deed = (label, route, body) =>
    button(
      label,
      () => {
        open(null);
        ask(route, body);
      },
      { key: label },
    );
  return sheet(
    name,
    () => open(null),
    h(
      "div.stack",
      null,
      !bot &&
        seated &&
        state.status === "lobby" &&
        deed(say("Watch this match"), "seats", { members: order.filter((each) => each !== id) }),
      other &&
        seated &&
        state.status === "playing" &&
        !covered &&
        deed(say("Do not wait: let a bot play"), "cover", { member: id }),
      other &&
        !present &&
        button(say("Move this seat to another device"), () => handOver(visit, id)),
      other && present && deed(say("Make host"), "host", { member: id }),
      deed(say("Remove from the table"), "remove", { member: id }),
    ),
  );
}
