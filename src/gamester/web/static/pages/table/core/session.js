// Which seat this page shows, and its socket.

import { page } from "../../../lib/page.js";
import { reload } from "../../../lib/platform.js";
import { saveValue } from "../../../lib/storage.js";
import { toast } from "../../../lib/toast.js";
import { connect } from "../../../shared/connection/socket.js";
import { chooseSeat, forgetSeat, rememberSeat, tokenFor } from "../../../shared/saved/known-tables.js";
import { draw } from "./draw.js";
import { requestSeat } from "./seat-request.js";
import { table } from "./state.js";
import { receive } from "./updates.js";

/** @typedef {import("./seat-request.js").SeatRequest} SeatRequest */

const { code, seat, connection } = table;

export function openSocket() {
  connection.socket = connect(code, seat.token, { onState: receive, onDown, onRefused });
}

function onDown() {
  connection.up = false;
  for (const feature of table.features) feature.onInterrupted?.();
  draw();
}

/** @param {{code: string, message: string}} error */
function onRefused(error) {
  if (error.code === "not_found") return connection.deleting || reload();
  if (!["bad_token", "not_member"].includes(error.code)) return toast(error.message);
  if (seat.token) return loseSeat(seat.token, error.message);
  seat.changing = false;
  table.context = undefined;
  table.updates.waiting = [];
  shutOut();
}

export function shutOut() {
  seat.shutOut = true;
  for (const feature of table.features) feature.onShutOut?.();
  draw();
}

/** @param {string | undefined} token or none to be an onlooker */
export function switchSeat(token) {
  connection.socket?.close(); // first, since it hands on any state that it still holds
  table.updates.waiting = [];
  for (const feature of table.features) feature.onInterrupted?.();
  seat.changing = Boolean(seat.token) || seat.shutOut;
  seat.shutOut = false;
  seat.token = token;
  seat.whyLost = "";
  chooseSeat(code, token);
  table.dialog = null;
  openSocket();
  if (seat.changing) draw();
}

/** @param {string} token @param {string} why */
function loseSeat(token, why) {
  connection.socket?.close();
  forgetSeat(code, token);
  seat.watching = Boolean(page.bigScreen);
  switchSeat(tokenFor(code));
  if (seat.token) toast(why);
  else seat.whyLost = why;
}

/** Takes up a seat that this device has got in another tab, and says whether there was one. */
export function adoptSeat() {
  const stored = seat.token || (page.bigScreen && !seat.shutOut) ? undefined : tokenFor(code);
  if (stored) switchSeat(stored);
  return Boolean(stored);
}

/**
 * @param {SeatRequest["route"]} route
 * @param {SeatRequest["body"]} body
 * @returns {Promise<string | void>} the code of its refusal, if there was one
 */
export async function join(route, body, game = table.context?.state.game ?? "") {
  if (seat.joining || (route !== "claim" && adoptSeat())) return;
  seat.joining = true;
  const { token, error } = await requestSeat(code, { route, body });
  seat.joining = false;
  if (!token || token === seat.token) return error?.code; // or another tab had the reply first
  if (body.name) saveValue("name", body.name);
  rememberSeat(code, game, { token });
  switchSeat(token);
}
