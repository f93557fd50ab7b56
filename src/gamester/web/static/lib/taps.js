// The one rule for taps: a tap counts only if what it lands on has been under the finger, meaning
// the same, for DOUBLE_TAP_MS. Any sooner it was aimed at what was there before, whether it is
// the second half of a double tap or the page has changed by itself.
//
// Keys are not affected, nor taps on a control that stays where it is. But under an element with
// `data-single-taps`, where a second tap would undo a choice, that one is dropped too.

export const DOUBLE_TAP_MS = 400;

const CONTROLS = "button, a[href], label, select, summary, dialog";
// A flick acts on `pointerup`, and a list or a dialog's backdrop on `mousedown`.
const EVENTS = /** @type {const} */ (["pointerdown", "pointerup", "mousedown", "click"]);
const SAME_PLACE_PX = 4;
const SAME_TAP_PX = 16;
const FRAME_MS = 16;
const LONGEST_PRESS_MS = 2000;

/** @typedef {{box: DOMRect, meaning: string}} Placed */

/** Where the controls were before each recent change. @type {{at: number, controls: Map<Element, Placed>}[]} */
let layouts = [];
/** @type {number | undefined} */
let pressedAt;
/** @type {MouseEvent | undefined} */
let lastTap;

/** For a control that stays in place and must not act twice: keep it busy until this settles. @template T @param {T} work */
export async function outlastDoubleTap(work) {
  const [result] = await Promise.all([work, new Promise((done) => setTimeout(done, DOUBLE_TAP_MS))]);
  return result;
}

/** The renderer calls it before it changes the page. */
export function noteControls() {
  for (const type of EVENTS) addEventListener(type, checkTap, true);
  const at = performance.now();
  if (at - (layouts.at(-1)?.at ?? -Infinity) < FRAME_MS) return;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const reachable = dialog ? [dialog, ...dialog.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
  layouts = layouts.filter((layout) => at - layout.at < LONGEST_PRESS_MS);
  layouts.push({ at, controls: new Map(reachable.map((control) => [control, placed(control)])) });
}

/** @param {Element} control @returns {Placed} */
function placed(control) {
  const text = control.matches("dialog") ? "" : control.textContent;
  const meaning = [control.getAttribute("data-move"), control.getAttribute("aria-label"), text].join();
  return { box: control.getBoundingClientRect(), meaning };
}

/** @param {DOMRect} box @param {MouseEvent} tap */
const isUnder = ({ left, right, top, bottom }, { clientX: x, clientY: y }) =>
  left <= x && x <= right && top <= y && y <= bottom;

/** @param {DOMRect} was @param {DOMRect} now */
const hasMoved = (was, now) => Math.hypot(was.x - now.x, was.y - now.y) > SAME_PLACE_PX;

/** @param {MouseEvent} tap @param {Map<Element, Placed>} earlier */
function wasAimedElsewhere(tap, earlier) {
  const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
  if (!control) {
    return [...earlier].some(([other, { box }]) => isUnder(box, tap) && hasMoved(box, placed(other).box));
  }
  const [was, now] = [earlier.get(control), placed(control)];
  // A tap can be outside its control's box: on a card that overhangs it, or as a near miss.
  return was?.meaning !== now.meaning || (hasMoved(was.box, now.box) && !isUnder(was.box, tap));
}

/** @param {MouseEvent} tap */
function isUnwantedRepeat(tap) {
  const target = /** @type {Element} */ (tap.target);
  // A tap on a label is passed on to its input.
  if (!target.closest("[data-single-taps]") || (target.closest("label") && !target.matches("input"))) return false;
  const repeats =
    lastTap &&
    tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < SAME_TAP_PX;
  if (!repeats) lastTap = tap;
  return repeats;
}

/** @param {MouseEvent} tap */
function checkTap(tap) {
  const isClick = tap.type === "click";
  if (tap.type === "pointerdown") return void (pressedAt = tap.timeStamp);
  if (isClick && !tap.detail) return; // a key
  const since = (pressedAt ?? tap.timeStamp) - DOUBLE_TAP_MS;
  const missed = layouts.some(({ at, controls }) => at > since && wasAimedElsewhere(tap, controls));
  if (missed || (isClick && isUnwantedRepeat(tap))) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (isClick) noteControls(); // the browser may change the page itself, as when a dialog closes
  if (isClick) pressedAt = undefined;
}
