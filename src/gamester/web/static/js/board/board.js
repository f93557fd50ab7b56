// A board draws scenes and plays story lines into an element. It knows nothing of servers:
//
//   const board = createBoard(element, { onMove: ([move]) => … });
//   board.show({ deal: "1", scene, lines });
//
// The element needs a height, and the page the styles that `board.html` links.

import { announce } from "../lib/announce.js";
import { render } from "../lib/dom.js";
import { familyOf } from "../../families/boards.js";
import { layout } from "./layout.js";
import { moveChips, placesOfCards, moveCards } from "./animation.js";
import { Playback } from "./playback.js";

// The answer to a tap can come before the second half of a double tap.
const DOUBLE_TAP_MS = 400;

/** @param {HTMLElement} element @param {BoardListeners} [listeners] */
export function createBoard(element, listeners = {}) {
  /** @type {Showing | undefined} */
  let showing;
  /** @type {Record<string, any>} */
  let drafts = {};
  let busy = false;
  let announced = "";
  const playback = new Playback((lines) => {
    draw(lines);
    if (!playback.telling) listeners.onSettled?.();
  });
  element.classList.add("board");

  /** @param {Showing} next */
  function show(next) {
    const newDeal = next.deal !== showing?.deal;
    if (newDeal) drafts = {};
    if (newDeal || next.afresh) playback.clear();
    showing = next;
    const lines = playback.add(next);
    if (next.afresh) draw([], "still");
    else draw(lines, newDeal ? "dealt" : "moved");
  }

  /** @param {string[]} moves */
  async function play(...moves) {
    if (busy) return;
    busy = true;
    draw();
    const rest = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
    try {
      await Promise.all([listeners.onMove?.(moves), rest]);
    } finally {
      busy = false;
      draw();
    }
  }

  /** @param {Showing} shown @returns {Moment} */
  function momentOf(shown) {
    const scene = playback.rewound(shown.scene);
    const me = scene.seats.find((seat) => seat.you);
    const toAct = scene.seats.filter((seat) => seat.to_act).map(({ seat }) => seat);
    const awaited = shown.awaited ?? toAct;
    return {
      ...shown,
      scene,
      me,
      awaited,
      busy,
      drafts,
      play,
      told: playback.told,
      telling: playback.telling,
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
    if (!showing) return;
    const moment = momentOf(showing);
    const before = lines.length && motion === "moved" ? placesOfCards(element) : new Map();
    const hadFocus = element.contains(document.activeElement);
    render(element, layout(moment, familyOf(moment.scene)));
    // When the control that had the focus goes, the next Tab should reach the next move.
    if (hadFocus && !element.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (element.querySelector(".status"))?.focus({
        preventScroll: true,
      });
    }
    if (lines.length) moveCards(element, before, lines);
    moveChips(
      element,
      lines.flatMap((line) => line.transfers),
    );
    for (const line of lines) {
      announce(line.spoken);
      listeners.onLine?.(line);
    }
    const asked = moment.actions.length ? `${moment.scene.status} ${moment.scene.prompt}` : "";
    if (asked && !announced) announce(asked);
    announced = asked;
  }

  return {
    show,
    /** Whether a race or a showdown is still being played out. */
    get telling() {
      return playback.telling;
    },
    /** This deal's story so far. */
    get told() {
      return playback.told;
    },
  };
}
