// Alone against bots, a tap on the cloth skips to one's next move, or to the bill.

import { say } from "../../../lib/i18n.js";
import { usesKeys } from "../../../lib/keyboard.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { currentContext, table } from "../core/state.js";

const KEY = "has-skipped";
const NOT_CLOTH = "button, a, input, select, label, dialog, .dock, .bill";

export const hasSkipped = () => Boolean(loadValue(KEY));

export const howToSkip = () => (usesKeys() ? say("Press Space to skip ahead.") : say("Tap the cloth to skip ahead."));

/** @param {TableState} state */
const isAwaited = ({ seat, room }) => seat !== null && room.awaited.includes(seat);

/**
 * @param {HTMLElement} element the board's
 * @param {() => boolean} skipPlayback
 * @returns {() => void} to call once each state has been shown
 */
export function enableSkipping(element, skipPlayback) {
  function skip() {
    const { state, post } = currentContext();
    if (!state.room.solo || state.room.paused) return;
    const botsToMove = !state.scene?.bill && !isAwaited(state);
    if (!skipPlayback() && !botsToMove) return;
    saveValue(KEY, true);
    if (!botsToMove || table.play.skipping) return;
    table.play.skipping = true;
    post("orders", { skip: true });
  }

  // Before a control's own listener, which may take it off the page.
  element.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest(NOT_CLOTH) || skip(), true);
  // After a move the focus is on the status line.
  element.addEventListener("keydown", (event) => {
    const onStatus = /** @type {Element} */ (event.target).matches(".status");
    if (!onStatus || event.key !== " " || event.repeat) return;
    event.preventDefault();
    skip();
  });

  return () => {
    const { state } = currentContext();
    if (table.play.skipping && state.scene?.bill) skipPlayback();
    if (state.scene?.bill || isAwaited(state) || state.fresh) table.play.skipping = false;
  };
}
