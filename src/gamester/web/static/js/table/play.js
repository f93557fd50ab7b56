// A board at a live table: its clocks, its absent players, and the pause after each deal.

import { boardOf } from "../../families/boards.js";
import { createBoard } from "../board/board.js";
import { countdown } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { button, mainButton } from "../lib/widgets.js";
import { hasSeat } from "./device.js";
import { createHints } from "./hints.js";
import { qrCorner } from "./invitation.js";
import { enableSkipping, hasSkipped } from "./skipping.js";
import { playNotes } from "./sounds.js";

const LAST_BILL_DELAYS = 5;
const SHOWN_WAIT_MS = 30_000;

/** @param {TableContext} context @param {string} kind @returns {Deadline | null} */
export function deadline({ state, arrived }, kind) {
  const { clock } = state.room;
  return clock?.kind === kind ? { until: arrived + clock.ms, of: clock.of } : null;
}

/** A bill has no time limit when nobody plays on another device. @param {Room} room */
const waitsForATap = ({ solo, device }) => solo || Boolean(device?.alone);

/** Ends a pause, once everyone has pressed it. @param {TableContext} context @param {string} label */
export function readyButton({ state, me, post }, label) {
  if (!hasSeat(state) || (me?.covered && !state.room.device?.passing)) return null;
  const ready = () => post("ready", { match: state.match, deal: state.view?.deal_number });
  return mainButton(me?.ready ? say("Waiting for the others") : label, ready, {
    "aria-disabled": me?.ready,
    "data-ready": true,
  });
}

/** @param {(moves: string[], state: TableState) => unknown} sendMoves @param {() => void} redraw */
export function createPlay(sendMoves, redraw) {
  const element = document.createElement("div");
  /** @type {TableContext} */
  let context;
  let finished = false;
  let lastBill = 0;
  /** Story lines held back until the cut for deal ends. @type {Line[]} */
  let linesDuringCut = [];

  const hints = createHints(() => show([], false));
  const board = createBoard(element, {
    onMove: (moves) => sendMoves(moves, context.state),
    onOrders: (orders) => context.post("orders", orders),
    onSound: playNotes,
    onSettled: awaitResults,
  });

  const carryOnSkipping = enableSkipping(element, board.skip, () => context);

  function finish() {
    finished = true;
    redraw();
  }

  function awaitResults() {
    const { status, room } = context.state;
    const waits = waitsForATap(room) && hasSeat(context.state); // nobody can tap a TV
    if (status !== "over" || waits || board.animating || lastBill) return;
    lastBill = setTimeout(finish, LAST_BILL_DELAYS * room.beats.hand);
  }

  /** @param {Line[]} lines @param {boolean} reset @param {Partial<BoardProps>} [catchUp] */
  function show(lines, reset, catchUp) {
    const { state, briefing } = context;
    const { room, scene } = state;
    if (!scene) return;
    const pendingLines = reset ? lines : [...linesDuringCut, ...lines];
    const cutting = Boolean(deadline(context, "cut"));
    linesDuringCut = cutting ? pendingLines : [];
    if (cutting) return;
    board.show({
      deal: `${state.match}/${state.view?.deal_number}`,
      scene,
      lines: pendingLines,
      reset,
      ...catchUp,
      awaited: awaitedSeats(room),
      pausedText: room.paused && say("The game is paused."),
      delays: room.beats,
      sharedScreen: room.device?.passing,
      looking: room.looking.length > 0,
      auctionEnds: room.device?.passing ? null : deadline(context, "auction"),
      layEnds: deadline(context, "lay"),
      tip: room.solo && state.seat !== null && !hasSkipped() && say("Tap the cloth to skip ahead."),
      seatInfo: room.seats.map((member) => ({
        bot: Boolean(member.bot) || member.program,
        remark: remark(member, context.arrived),
      })),
      orders: room.orders,
      mayArm: room.may_arm,
      interest: room.interest,
      showInterest: (amount) => context.post("interest", { subject: room.interest?.subject, amount }),
      chances: room.chances ? briefing?.chances : null,
      underBill:
        state.status === "over"
          ? h("div.next", null, mainButton(say("See the result"), finish))
          : nextDeal(context),
      underControls: underControls(context),
      ...hints(context),
      corner: !hasSeat(state) && qrCorner(room),
    });
  }

  return {
    vnode: h("div.board-slot", {
      opaque: true,
      mounted: (/** @type {Element} */ place) => place.append(element),
    }),

    /** @param {TableContext} latest */
    update(latest) {
      const before = context?.state;
      context = latest;
      const { status, fresh, story, match, view } = context.state;
      if (status !== "over") {
        clearTimeout(lastBill);
        lastBill = 0;
        finished = false;
      }
      const chapter = story.find((each) => each.match === match && each.deal === view?.deal_number);
      show(chapter?.lines ?? [], fresh, {
        ended: dealEnd(context.state),
        announceMissed: Boolean(before),
      });
      carryOnSkipping();
      if (status === "over" && fresh && !board.animating) finished = true;
      awaitResults();
    },

    /** The same state, with its briefing. @param {TableContext} latest */
    refresh(latest) {
      context = latest;
      show([], false);
    },

    /** Whether the match is over, and its last deal has been seen. */
    get finished() {
      return finished;
    },
    get shownLines() {
      return board.shownLines;
    },
  };
}

/**
 * So that a page that connects in mid-race picks the race up where the table is.
 * @param {TableState} state
 * @returns {BoardProps["ended"]}
 */
function dealEnd({ room, view }) {
  if (room.ended_ms === null || !view) return undefined;
  const lastMove = view.events.map(({ move }) => Boolean(move)).lastIndexOf(true);
  return { event: Math.max(0, lastMove), ago: room.ended_ms };
}

/** Of those who share this device, only the one whose turn it is with it. @param {Room} room */
const awaitedSeats = ({ awaited, seats, device }) =>
  awaited.filter(
    (seat) => !device?.turn || seat === device.turn.seat || !device.members.includes(seats[seat].id),
  );

/** @param {TableContext} context */
function underControls(context) {
  const { state, me, post, handCover } = context;
  const buttons = [
    state.seat !== null &&
      me?.covered === "idle" &&
      button(say("A bot is playing for you. Take your seat back"), () => post("back")),
    handCover.doneButton(context),
  ];
  return buttons.some(Boolean) && buttons;
}

/** @param {TableContext} context */
function nextDeal(context) {
  const ends = deadline(context, "next_deal");
  const label = boardOf(context.game).nextDealLabel();
  return (
    ends &&
    h(
      "div.next",
      null,
      readyButton(context, label) ?? h("span", null, label),
      !waitsForATap(context.state.room) && countdown(ends),
    )
  );
}

/** @param {Member} member @param {number} arrived @returns {Child} */
function remark({ covered, present, cover_ms: wait }, arrived) {
  if (covered) return say("a bot stands in");
  if (wait === null || (present && wait > SHOWN_WAIT_MS)) return !present && say("away");
  return [
    present ? say("a bot steps in after") : say("away; a bot steps in after"),
    " ",
    countdown({ until: arrived + wait, of: wait }),
  ];
}
