// One's own cards. Each that can be played is a button, for a tap, a flick or a key.

import { card, fan } from "../../art/cards.js";
import { h } from "../../lib/dom.js";
import { usesKeys } from "../../lib/keyboard.js";
import { visuallyHidden } from "../../ui/widgets.js";
import { actionFor, moveProps } from "./controls.js";

const MAX_PHONE_COLUMNS = 9;
const FLICK_PX = 24;
const LONG_PRESS_MS = 500;

let press = { y: 0, at: 0, onlyLooks: false };

/** The card that is under the mouse, a finger or the keys' focus. @param {BoardContext} board @returns {string | undefined} */
export const pointedCard = ({ drafts }) => drafts.pointed;

/** @param {BoardContext} board @param {string} name @param {boolean} pointed */
function point(board, name, pointed) {
  if (pointed !== (pointedCard(board) === name)) board.draft({ pointed: pointed ? name : undefined });
}

/**
 * @param {BoardContext} board
 * @param {string} name
 * @param {() => unknown} play
 * @param {boolean} hasPreview a finger that rests on it is then only looking, and plays nothing
 */
const cardListeners = (board, name, play, hasPreview) => ({
  /** @param {MouseEvent} event */
  onclick: (event) => (event.detail && press.onlyLooks) || play(),
  /** @param {PointerEvent} event */
  onpointerdown(event) {
    press = { y: event.clientY, at: event.timeStamp, onlyLooks: false };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  },
  /** @param {PointerEvent} event */
  onpointerup(event) {
    press.onlyLooks = hasPreview && event.pointerType !== "mouse" && event.timeStamp - press.at > LONG_PRESS_MS;
    if (press.y - event.clientY > FLICK_PX) play();
  },
  ...(hasPreview && {
    onpointerenter: () => point(board, name, true),
    onpointerleave: () => point(board, name, false),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    // Later, since a drawing that moves or removes the card itself changes the focus.
    onfocus: () => usesKeys() && queueMicrotask(() => point(board, name, true)),
    onblur: () => queueMicrotask(() => point(board, name, false)),
  }),
});

/** The table lays it, and those after it, when its turn comes. @param {BoardContext} board @param {string} first */
async function layStretch(board, first) {
  board.draft({ tapped: first });
  await board.order({ tap: first });
  board.draft({ tapped: undefined });
}

/**
 * @param {BoardContext} board
 * @param {CardFace[]} faces the hand, in the order shown
 * @param {(face: CardFace) => Child} draw
 * @param {(face: CardFace) => {preview?: string, classes?: Record<string, unknown>}} [about]
 *   `preview` says in words what pointing at the card shows
 * @returns {VNode[]} a slot for each card
 */
export function cardSlots(board, faces, draw, about) {
  const toLay = board.orders?.to_lay ?? [];
  const tapped = board.orders?.tapped || board.drafts.tapped === toLay[0];
  const playable = faces.filter((face) => actionFor(board, face) || toLay.includes(face.name ?? ""));
  const entry =
    playable.find((face) => face.name === pointedCard(board)) ??
    playable.find((face) => board.suggested && actionFor(board, face)?.move === board.suggested[0]) ??
    playable.find((face) => face.name === toLay[0]) ??
    playable[0];
  return faces.map((face, n) => {
    const { preview, classes } = about?.(face) ?? {};
    const key = face.name ?? n;
    if (!face.name || !playable.includes(face)) return h("span.slot", { key, classes }, draw(face));
    const action = actionFor(board, face);
    const rising = toLay.includes(face.name);
    function play() {
      board.drafts.pointed = undefined; // a card that leaves the page is never told that it was left
      if (action && !rising) board.play(action.move);
      else board.act(() => layStretch(board, toLay[0]));
    }
    return h(
      "button.slot",
      {
        ...(action && moveProps(board, action.move)),
        ...cardListeners(board, face.name, play, Boolean(preview)),
        key,
        type: "button",
        tabindex: face === entry ? 0 : -1,
        classes: { ...classes, rising, tapped: rising && tapped },
      },
      draw(face),
      preview && visuallyHidden(preview),
    );
  });
}

/** @param {Seat} me */
export const seesOwnCards = (me) => me.cards.some((face) => face.name);

/** For a family with no hand of its own. @param {BoardContext} board @param {Seat} me */
export function ownCards(board, me) {
  if (!seesOwnCards(me)) return me.cards.length > 0 && fan(me.cards, `seat-${me.seat}`);
  const count = me.cards.length;
  const across = Math.ceil(count / Math.ceil(count / MAX_PHONE_COLUMNS));
  return h("div.card-grid", { vars: { count, across } }, cardSlots(board, me.cards, card));
}
