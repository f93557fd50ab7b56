// Getting the attention of someone who is looking elsewhere.

import { say } from "../lib/i18n.js";
import { sound } from "./sounds.js";

let wasAwaited = false;

/** @param {Visit} visit */
export function signalTurn({ state, game, me }) {
  const awaited =
    state.seat !== null &&
    state.room.awaited.includes(state.seat) &&
    !me?.covered &&
    state.room.clock?.kind !== "cut";
  document.title = [awaited && `● ${say("Your move")}`, game.title, "Gamester"]
    .filter(Boolean)
    .join(" · ");
  if (awaited && !wasAwaited) {
    sound("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }
  wasAwaited = awaited;
}

/** Where the browser allows it, which on plain HTTP it does not. */
export function keepAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
