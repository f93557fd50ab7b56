// A board draws scenes and plays story lines into an element. It knows nothing of servers:
//
//   const board = createBoard(element, { onMove: ([move]) => … });
//   board.show({ deal: "1", scene, lines });
//
// The element needs a height, and the page needs the style sheets listed in `board.html`. The
// scene's family must have been loaded, by `lazyBoard` in families/boards.js.

import { announce } from "../lib/announce.js";
import { render } from "../lib/dom.js";
import { DOUBLE_TAP_MS, outlastDoubleTap } from "../lib/taps.js";
import { boardOf } from "./family.js";
import { layout } from "./layout.js";
import { keepMeasured } from "./measure.js";
import { animateCards, animateChips, cardPositions, finishAnimations } from "./playback/animation.js";
import { effectOf, momentOf } from "./playback/effects.js";
import { MOMENT_MS } from "./playback/moment.js";
import { Playback } from "./playback/playback.js";

/** @param {BoardProps} [props] */
const ownSeat = (props) => props?.scene.seats.find((seat) => seat.you)?.seat;

/** @param {HTMLElement} element @param {BoardListeners} [listeners] */
export function createBoard(element, listeners = {}) {
  /** @type {BoardProps | undefined} */
  let props;
  /** @type {Record<string, any>} */
  let drafts = {};
  let busy = false;
  let newPersonTimer = 0;
  let announced = "";
  let lastOccasion = "";
  /** @type {Moment | undefined} */
  let moment;
  let momentTimer = 0;
  const playback = new Playback((lines) => {
    draw(lines);
    if (!playback.animating) listeners.onSettled?.();
  });
  element.classList.add("board");
  const measure = keepMeasured(element);

  /** @param {BoardProps} next */
  function show(next) {
    const newDeal = next.deal !== props?.deal;
    if (newDeal) drafts = {};
    if (next.sharedScreen && ownSeat(next) !== ownSeat(props)) changePerson();
    const heard = newDeal ? -1 : (playback.shownLines.at(-1)?.end ?? -1);
    if (newDeal || next.reset) {
      playback.clear();
      setMoment(undefined);
    }
    props = next;
    const lines = playback.add(next);
    if (!next.reset) return draw(lines, newDeal ? "dealt" : "moved");
    if (next.announceMissed) speak(lines.filter((line) => line.end > heard));
    draw();
  }

  /** Nothing that one person has typed or tapped may count for the next. */
  function changePerson() {
    drafts = {};
    announced = "";
    clearTimeout(newPersonTimer);
    newPersonTimer = setTimeout(() => {
      newPersonTimer = 0;
      draw();
    }, DOUBLE_TAP_MS);
  }

  /** Takes a deal's ending or a moment to its final frame. @returns whether one was running */
  function skip() {
    const { animating } = playback;
    if (!animating && !moment) return false;
    speak(playback.skip());
    setMoment(undefined);
    draw();
    finishAnimations(element);
    if (animating) listeners.onSettled?.();
    return true;
  }

  /** @param {Moment | undefined} next */
  function setMoment(next) {
    clearTimeout(momentTimer);
    moment = next;
    if (!moment) return;
    momentTimer = setTimeout(() => {
      moment = undefined;
      draw();
    }, MOMENT_MS);
  }

  /** @param {Line[]} lines */
  function speak(lines) {
    for (const line of lines) if (line.spoken) announce(line.spoken);
  }

  /** Starts the lines' sounds and moments. @param {Scene} scene @param {Line[]} lines */
  function startEffects(scene, lines) {
    for (const line of lines) {
      const begun = momentOf(scene, line, playback.shownLines);
      if (begun) setMoment(begun);
      const { sound } = begun ?? effectOf(scene, line);
      if (sound) listeners.onSound?.(sound);
    }
  }

  /** The controls ignore taps until the request is answered. @param {() => unknown} request */
  async function act(request) {
    if (busy || newPersonTimer) return;
    busy = true;
    draw();
    try {
      await outlastDoubleTap(request());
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
      busy: busy || newPersonTimer !== 0,
      drafts,
      act,
      play: (...moves) => act(() => listeners.onMove?.(moves)),
      shownLines: playback.shownLines,
      pendingLines: playback.pendingLines,
      animating: playback.animating,
      hurry: () => playback.hurry(),
      actions: me && awaited.includes(me.seat) ? scene.actions : [],
      order: (orders) => newPersonTimer ? draw() : listeners.onOrders?.(orders),
      draft(changes) {
        Object.assign(drafts, changes);
        draw();
      },
    };
  }

  /** @param {Line[]} [lines] just told @param {"dealt" | "moved"} [motion] */
  function draw(lines = [], motion = "moved") {
    if (!props) return;
    startEffects(props.scene, lines);
    const board = contextOf(props);
    const before = lines.length && motion === "moved" ? cardPositions(element) : new Map();
    const hadFocus = element.contains(document.activeElement);
    measure(); // lists fit themselves as they are drawn
    render(element, layout(board, boardOf(board.scene), moment));
    measure();
    // The next Tab should reach the next move: when the focused control goes, and when a deal or
    // a turn begins with the focus nowhere.
    const occasion = [props.deal, board.me?.seat, board.actions.length > 0, element.isConnected].join();
    const begins = occasion !== lastOccasion && board.me && listeners.onMove;
    lastOccasion = occasion;
    if ((hadFocus || begins) && document.activeElement === document.body) {
      /** @type {HTMLElement | null} */ (element.querySelector(".status"))?.focus({
        preventScroll: true,
      });
    }
    if (lines.length) animateCards(element, before, board.scene, lines);
    animateChips(
      element,
      lines.flatMap((line) => line.transfers),
    );
    speak(lines);
    const question = board.actions.length ? `${board.scene.status} ${board.scene.prompt}` : "";
    if (question && !announced) announce(question);
    announced = question;
  }

  return {
    show,
    skip,
    /** Whether the deal's ending is still being played out. */
    get animating() {
      return playback.animating;
    },
    /** This deal's story so far. */
    get shownLines() {
      return playback.shownLines;
    },
  };
}
