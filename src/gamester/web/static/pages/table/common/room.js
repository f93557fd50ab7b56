// Who is at the table, as this device sees it.

import { say } from "../../../lib/i18n.js";
import { currentAddress } from "../../../lib/platform.js";

/** Whether someone on this device plays, though no seat may be shown. @param {TableState} state */
export const hasSeat = ({ seat, room }) => seat !== null || Boolean(room.device?.passing);

/** @param {Room} room @param {number} member */
export const isOnDevice = ({ device, you }, member) =>
  member === you || Boolean(device?.members.includes(member));

/** @param {Room} room */
export const isShared = ({ device }) => Boolean(device && device.members.length > 1);

/** The seats of those who play on this device. @param {Room} room */
export const sharedSeats = (room) => room.seats.flatMap(({ id }, seat) => (isOnDevice(room, id) ? [seat] : []));

/** The member whose token this page connects with. @param {TableState} state */
export const viewerOf = ({ room }) => room.device?.connected_as ?? room.you;

/** @param {TableState} state */
export const matchId = ({ room, match, game }) => ({ code: room.code, match, game });

/** The home page opens a table at `#device` for people who will share one. */
export const isForOneDevice = () => currentAddress().hash === "#device";

/** Someone who plays against bots without giving a name has a stand-in. @param {Room} room @param {string} name */
export const isNameless = (room, name) => room.among_bots && name === room.your_name && name === say("Guest");

/** @param {Room} room @param {string} name */
export const shownName = (room, name) => (isNameless(room, name) ? say("You") : name);
