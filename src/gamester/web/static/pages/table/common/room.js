// Who is at the table, as this device sees it.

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
