// Alone against bots, a tap on the cloth skips to one's next move, or to the bill.

import { DOUBLE_TAP_MS } from "../../../board/board.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { currentContext, table } from "../core/state.js";

const KEY = "has-skipped";
const NOT_CLOTH = "button, a, input, select, label, dialog, .dock, .bill";

export const hasSkipped = () => Boolean(loadValue(KEY));

/** @param {TableState} state */
const isAwaited = ({ seat, room }) => seat !== null && room.awaited.includes(seat);

/**
 * @param {HTMLElement} element the board's
 * @param {() => boolean} skipPlayback
 * @returns {() => void} to call once each state has been shown
 */
export function enableSkipping(element, skipPlayback) {
  let skippedAt = -Infinity;
  let pressedAt = -Infinity;

  function skip() {
    const { state, post } = currentContext();
    if (!state.room.solo || state.room.paused) return;
    const botsToMove = !state.scene?.bill && !isAwaited(state);
    if (skipPlayback()) skippedAt = performance.now();
    else if (!botsToMove) return;
    saveValue(KEY, true);
    if (!botsToMove || table.play.skipping) return;
    table.play.skipping = true;
    post("orders", { skip: true });
  }

  // The second tap of a double tap must neither skip, nor press the Next deal that a skip reveals.
  element.addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const now = performance.now();
      if (!target.closest(NOT_CLOTH)) {
        if (now - pressedAt > DOUBLE_TAP_MS) skip();
      } else if (target.closest(".bill") && now - skippedAt < DOUBLE_TAP_MS) {
        event.stopPropagation();
      } else pressedAt = now;
    },
    true,
  );
  // After a move the focus is on the status line.
  element.addEventListener("keydown", (event) => {
    const onStatus = /** @type {Element} */ (event.target).matches(".status");
    if (!onStatus || event.key !== " " || event.repeat) return;
    event.preventDefault();
    skip();
  });

  return () => {
    const { state } = currentContext();
    if (table.play.skipping && state.scene?.bill && skipPlayback()) skippedAt = performance.now();
    if (state.scene?.bill || isAwaited(state) || state.fresh) table.play.skipping = false;
  };
}
