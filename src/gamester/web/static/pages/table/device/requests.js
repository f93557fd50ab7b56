// The requests that are made for each of the people who share this device.

import { createMoveSender } from "../../../shared/connection/moves.js";
import { rememberSeat, seatsAt } from "../../../shared/saved/known-tables.js";
import { request, showError } from "../core/requests.js";
import { table } from "../core/state.js";

const { code, device } = table;

/** @param {TableState} state @param {number} member */
async function fetchToken({ game }, member) {
  try {
    const { token } = await request("token", { member });
    rememberSeat(code, game, { token, member, shared: true });
    return /** @type {string} */ (token);
  } finally {
    device.fetching.delete(member);
  }
}

/** @param {TableState} state @param {number | null} member */
async function tokenOf(state, member) {
  if (member === null || member === state.room.device?.connected_as) return table.seat.token;
  const known = seatsAt(code).find((seat) => seat.shared && seat.member === member);
  if (known) return known.token;
  if (!device.fetching.has(member)) device.fetching.set(member, fetchToken(state, member));
  return device.fetching.get(member);
}

/**
 * As the person whom that state shows, whoever has the device by now.
 * @param {TableState} state @param {string} route @param {object} body
 */
const post = async (state, route, body) => request(route, body, await tokenOf(state, state.room.you));

const moves = createMoveSender((/** @type {any} */ { id, version, move, moves: slip }) =>
  post(/** @type {TableState} */ (device.moveState), "slip", { id, version, moves: slip ?? [move] }).then(
    () => moves.onAck({ ack: id }),
    (error) => error.code === "unreachable" || moves.onAck({ ack: id, error }),
  ),
);

/** @param {TableState} state @returns {Sender} */
export const senderFor = (state) => ({
  post: (route, body = {}) => post(state, route, body).catch(showError),
  play(chosen) {
    device.moveState = state;
    return moves.play(chosen, state);
  },
});

/** Everyone's token is kept, so that the rest can play on when one moves away. @param {TableState} state */
export function onState(state) {
  if (state.fresh) moves.resend();
  moves.onState(state);
  for (const member of state.room.device?.members ?? []) {
    tokenOf(state, member).catch(() => {}); // it is asked for again with the next state
  }
}
