// Shows a screen's parts one at a time. A tap or a key shows the rest; with reduced motion all are there at once.

import { playNotes } from "../common/sounds.js";
import { draw } from "../core/draw.js";
import { table } from "../core/state.js";

const { results } = table;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} name */
export function finishReveal(name) {
  clearTimeout(results.timer);
  results.steps[name] = Infinity;
  draw();
}

/**
 * @param {string} name a reveal plays once under each name
 * @param {{ms: number, sound: Notes}[]} steps each with the wait before it
 * @returns what to give the screen's root, and the test for a part that comes with a step
 */
export function reveal(name, steps) {
  const shown = () => (reducedMotion.matches || !steps.length ? Infinity : (results.steps[name] ?? 0));
  const isRunning = () => shown() < steps.length;
  const skip = () => void (isRunning() && finishReveal(name));

  /** @param {Element} root */
  function wait(root) {
    clearTimeout(results.timer);
    if (!isRunning()) return;
    const { ms, sound } = steps[shown()];
    results.timer = setTimeout(() => {
      if (!root.isConnected) return;
      results.steps[name] = shown() + 1;
      playNotes(sound);
      draw();
      wait(root);
    }, ms);
  }

  return {
    // Not `false`: a handler that returns it cancels its event.
    rootProps: { key: name, mounted: wait, onclick: skip, onkeydown: skip, "data-still": shown() === Infinity },
    /** @param {number} step */
    isToCome: (step) => step >= shown(),
  };
}
