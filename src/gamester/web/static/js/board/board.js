// A board draws scenes and plays story lines into an element. It knows nothing of servers:
//
//   const board = createBoard(element, { onMove: ([move]) => … });
//   board.show({ deal: "1", scene, lines });
//
// The element needs a height, and the page needs the style sheets listed in `board.html`.

import { boardOf } from "../../families/boards.js";
import { announce } from "../lib/announce.js";
import { render } from "../lib/dom.js";
import { animateCards, animateChips, cardPositions } from "./animation.js";
import { layout } from "./layout.js";
import { Playback } from "./playback.js";

// The server's reply can arrive between the two taps of a double tap.
const DOUBLE_TAP_MS = 400;

/** @param {HTMLElement} element @param {BoardListeners} [listeners] */
export function createBoard(element, listeners = {}) {
  /** @type {BoardProps | undefined} */
  let props;
  /** @type {Record<string, any>} */
  let drafts = {};
  let busy = false;
  let announced = "";
  const playback = new Playback((lines) => {
    draw(lines);
    if (!playback.animating) listeners.onSettled?.();
  });
  element.classList.add("board");

  /** @param {BoardProps} next */
  function show(next) {
    const newDeal = next.deal !== props?.deal;
    if (newDeal) drafts = {};
    if (newDeal || next.reset) playback.clear();
    props = next;
    const lines = playback.add(next);
    if (next.reset) draw([], "still");
    else draw(lines, newDeal ? "dealt" : "moved");
  }

  /** @param {string[]} moves */
  async function play(...moves) {
    if (busy) return;
    busy = true;
    draw();
    const debounce = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
    try {
      await Promise.all([listeners.onMove?.(moves), debounce]);
    } finally {
      busy = false;
      draw();
    }
  }

  /** @param {BoardProps} current @returns {BoardContext} */
  function contextOf(current) {
    const scene = playback.rewound(current.scene);
    const me = scene.seats.find((seat) => seat.you);
    const toAct = scene.seats.filter((seat) => seat.to_act).map(({ seat }) => seat);
    const awaited = current.awaited ?? toAct;
    return {
      ...current,
      scene,
      me,
      awaited,
      busy,
      drafts,
      play,
      shownLines: playback.shownLines,
      animating: playback.animating,
      actions: me && awaited.includes(me.seat) ? scene.actions : [],
      order: (orders) => listeners.onOrders?.(orders),
      draft(changes) {
        Object.assign(drafts, changes);
        draw();
      },
    };
  }

  /** @param {Line[]} [lines] just told @param {"still" | "dealt" | "moved"} [motion] */
  function draw(lines = [], motion = "moved") {
    if (!props) return;
    const board = contextOf(props);
    const before = lines.length && motion === "moved" ? cardPositions(element) : new Map();
    const hadFocus = element.contains(document.activeElement);
    render(element, layout(board, boardOf(board.scene)));
    // When the control that had the focus goes, the next Tab should reach the next move.
    if (hadFocus && !element.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (element.querySelector(".status"))?.focus({
        preventScroll: true,
      });
    }
    if (lines.length) animateCards(element, before, lines);
    animateChips(
      element,
      lines.flatMap((line) => line.transfers),
    );
    for (const line of lines) {
      announce(line.spoken);
      listeners.onLine?.(line);
    }
    const question = board.actions.length ? `${board.scene.status} ${board.scene.prompt}` : "";
    if (question && !announced) announce(question);
    announced = question;
  }

  return {
    show,
    /** Whether a race or a showdown is still being played out. */
    get animating() {
      return playback.animating;
    },
    /** This deal's story so far. */
    get shownLines() {
      return playback.shownLines;
    },
  };
}
