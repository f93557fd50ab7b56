// The people who share this device, and the requests that are made for each of them.

import { send } from "../lib/http.js";
import { rememberSeat, seatsAt } from "../lib/known-tables.js";
import { createMoveSender } from "./moves.js";

/** Whether someone on this device plays, though no seat may be shown. @param {TableState} state */
export const hasSeat = ({ seat, room }) => seat !== null || Boolean(room.device?.passing);

/** @param {Room} room @param {number} member */
export const isOnDevice = ({ device, you }, member) =>
  member === you || Boolean(device?.members.includes(member));

/** @param {Room} room */
export const isShared = ({ device }) => Boolean(device && device.members.length > 1);

/** @param {string} code @param {() => string | undefined} socketToken */
export function createDevice(code, socketToken) {
  /** @type {Map<number, Promise<string>>} */
  const fetching = new Map();
  /** The state in which the latest move was chosen. @type {TableState} */
  let moveState;

  /** @param {TableState} state @param {number} member */
  async function fetchToken({ game }, member) {
    try {
      const body = { member };
      const { token } = await send(`/ui/tables/${code}/token`, { body, token: socketToken() });
      rememberSeat(code, game, { token, member, shared: true });
      return /** @type {string} */ (token);
    } finally {
      fetching.delete(member);
    }
  }

  /** @param {TableState} state @param {number | null} member */
  async function tokenOf(state, member) {
    if (member === null || member === state.room.device?.connected_as) return socketToken();
    const known = seatsAt(code).find((seat) => seat.shared && seat.member === member);
    if (known) return known.token;
    if (!fetching.has(member)) fetching.set(member, fetchToken(state, member));
    return fetching.get(member);
  }

  /**
   * As the person whom that state shows, whoever has the device by now.
   * @param {TableState} state @param {string} route @param {object} body
   */
  async function post(state, route, body) {
    const path = route.startsWith("/") ? route : `/ui/tables/${code}/${route}`;
    return send(path, { body, token: await tokenOf(state, state.room.you) });
  }

  const moves = createMoveSender((/** @type {any} */ { id, version, move, moves: slip }) =>
    post(moveState, "slip", { id, version, moves: slip ?? [move] }).then(
      () => moves.onAck({ ack: id }),
      (error) => error.code === "unreachable" || moves.onAck({ ack: id, error }),
    ),
  );

  return {
    post,

    /** @param {string[]} chosen @param {TableState} state */
    play(chosen, state) {
      moveState = state;
      return moves.play(chosen, state);
    },

    /** Everyone's token is kept, so that the rest can play on when one moves away. @param {TableState} state */
    onState(state) {
      if (state.fresh) moves.resend();
      moves.onState(state);
      for (const member of state.room.device?.members ?? []) {
        tokenOf(state, member).catch(() => {}); // it is asked for again with the next state
      }
    },
  };
}
