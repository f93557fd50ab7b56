// Signals the player's turn by the tab's title, a sound and a vibration.

import { say } from "../../../lib/i18n.js";
import { sound } from "../common/sounds.js";
import { table } from "../core/state.js";

/** @param {TableContext} context */
export function alertOnTurn({ state, game }) {
  const turn = state.room.device?.turn;
  const seat = turn?.seat ?? state.seat;
  const awaited =
    seat !== null &&
    state.room.awaited.includes(seat) &&
    !state.room.seats[seat].covered &&
    state.room.clock?.kind !== "cut";
  document.title = [awaited && `● ${say("Your move")}`, game.title, state.room.name, "Gamester"]
    .filter(Boolean)
    .join(" · ");
  if (awaited && !table.notices.wasAwaited && state.room.clock?.kind !== "lay") {
    sound("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }
  table.notices.wasAwaited = awaited;
}
