// The key that moves a seat to another device, and a device that holds more than one seat.

import { say } from "../../../lib/i18n.js";
import { capabilities } from "../../../lib/platform.js";
import { keyCard } from "../../../shared/invitation/key-card.js";
import { seatsAt } from "../../../shared/saved/known-tables.js";
import { confirm } from "../../../ui/confirm.js";
import { needsServer } from "../../../ui/needs-server.js";
import { button, dialog } from "../../../ui/widgets.js";
import { switchSeat } from "../core/session.js";
import { table } from "../core/state.js";
import { isOnDevice } from "./room.js";

/** @param {TableContext} context @param {number} member */
export async function transferSeat({ post, open }, member) {
  const close = () => open(null);
  if (!capabilities.otherDevices) return open(() => dialog(say("Move my seat"), close, needsServer()));
  if (table.seat.askingForKey) return;
  table.seat.askingForKey = true;
  const made = await post("handover", { member });
  table.seat.askingForKey = false;
  if (!made) return;
  const how = say("Scan this on the other device, or open the table there and type this key. It works once.");
  open(({ state: { room } }) => {
    if (!isOnDevice(room, member) && isHere(room, member)) queueMicrotask(close);
    return dialog(say("Move a seat"), close, keyCard(made, how, close));
  });
}

/** The host makes a key only for someone who is away. @param {Room} room @param {number} member */
const isHere = ({ seats, watchers }, member) =>
  [...seats, ...watchers].some(({ id, present }) => id === member && present);

/** @param {string | null | undefined} name */
const seatName = (name) => name ?? say("the shared screen");

/** Before a key is used on a device that has a seat. @param {TableContext} context @param {() => unknown} useKey */
export const askBeforeSecondSeat = (context, useKey) =>
  confirm(
    context,
    say("Use the key here"),
    say(
      "This device already has a seat: {name}. The key is meant for another device. If you use it here, this device keeps both seats, and the menu switches between them.",
      { name: seatName(context.state.room.your_name) },
    ),
    useKey,
  );

/** @param {TableContext} context */
export function otherSeatButtons({ state: { room } }) {
  if (room.you === null) return null;
  return seatsAt(room.code)
    .filter(({ member, shared }) => member !== room.you && !(shared && room.device))
    .map(({ token, name }) =>
      button(say("Switch to: {name}", { name: seatName(name) }), () => switchSeat(token)),
    );
}
