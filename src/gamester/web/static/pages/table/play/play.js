// A board at a live table: its clocks, its absent players, and the pause after each deal.

import { createBoard } from "../../../board/board.js";
import { boardOf } from "../../../board/family.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { qrCorner } from "../../../shared/invitation/invitation.js";
import { countdown } from "../../../ui/countdown.js";
import { button, mainButton } from "../../../ui/widgets.js";
import { hasSeat, sharedSeats } from "../common/room.js";
import { playNotes } from "../common/sounds.js";
import { draw, slot } from "../core/draw.js";
import { currentContext, table } from "../core/state.js";
import { helpOnBoard } from "./hints.js";
import { enableSkipping, hasSkipped, howToSkip } from "./skipping.js";

const LAST_BILL_DELAYS = 5;
const SHOWN_WAIT_MS = 30_000;

/** A bill has no countdown in practice, or when nobody plays on another device. @param {Room} room */
const waitsForATap = ({ solo, device, purpose }) => solo || Boolean(device?.alone) || purpose === "practice";

/** Ends a pause, once everyone has pressed it. @param {TableContext} context @param {string} label */
export function readyButton({ state, me, post }, label) {
  if (!hasSeat(state) || (me?.covered && !state.room.device?.passing)) return null;
  const ready = () => post("ready", { match: state.match, deal: state.view?.deal_number });
  return mainButton(me?.ready ? say("Waiting for the others") : label, ready, {
    "aria-disabled": me?.ready,
    "data-ready": true,
  });
}

const element = document.createElement("div");

export const boardSlot = h("div.board-slot", {
  opaque: true,
  mounted: (/** @type {Element} */ place) => place.append(element),
});

export const board = createBoard(element, {
  onMove: (moves) => currentContext().play(moves),
  onOrders: (orders) => currentContext().post("orders", orders),
  onSound: playNotes,
  onSettled: awaitResults,
});

const carryOnSkipping = enableSkipping(element, board.skip);

function finish() {
  table.play.finished = true;
  draw();
}

function awaitResults() {
  const state = table.context?.state;
  if (state?.status !== "over" || state.room.paused || board.animating || table.play.lastBillTimer) return;
  if (waitsForATap(state.room) && hasSeat(state)) return; // nobody can tap a TV
  table.play.lastBillTimer = setTimeout(finish, LAST_BILL_DELAYS * state.room.beats.hand);
}

/** @param {TableContext} context */
export function updateBoard(context) {
  const { play } = table;
  const { status, fresh, story, match, view, room } = context.state;
  if (status !== "over" || room.paused) {
    clearTimeout(play.lastBillTimer);
    play.lastBillTimer = 0;
  }
  if (status !== "over") play.finished = false;
  // The board must be in the page before it can measure where cards go.
  if (status === "playing") draw();
  const chapter = story.find((each) => each.match === match && each.deal === view?.deal_number);
  show(context, chapter?.lines ?? [], fresh, { ended: dealEnd(context.state), announceMissed: play.hasShown });
  play.hasShown = true;
  carryOnSkipping();
  if (status === "over" && fresh && !board.animating) play.finished = true;
  awaitResults();
}

/** With no new state. */
export const redrawBoard = () => table.context && show(table.context, [], false);

/** @param {TableContext} context @param {Line[]} lines @param {boolean} reset @param {Partial<BoardProps>} [catchUp] */
function show(context, lines, reset, catchUp) {
  const { state, deadline } = context;
  const { room, scene } = state;
  if (!scene) return;
  const pendingLines = reset ? lines : [...table.play.linesDuringCut, ...lines];
  const cutting = Boolean(deadline("cut"));
  table.play.linesDuringCut = cutting ? pendingLines : [];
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
    sharedSeats: sharedSeats(room),
    bigScreen: !hasSeat(state),
    looking: room.looking.length > 0,
    layEnds: deadline("lay"),
    tip: room.solo && state.seat !== null && !hasSkipped() && howToSkip(),
    seatInfo: room.seats.map((member) => ({
      bot: Boolean(member.bot) || member.program,
      remark: remark(member, context.arrived),
    })),
    avatars: room.seats.map((member) => member.avatar),
    moods: room.moods,
    orders: room.orders,
    underBill:
      state.status === "over"
        ? h("div.next", null, mainButton(say("See the result"), finish))
        : nextDeal(context),
    underControls: underControls(context),
    ...helpOnBoard(context, redrawBoard),
    ...boardOf(scene).tableExtras?.(context),
    corner: !hasSeat(state) && qrCorner(room),
  });
}

/**
 * So that a page that connects while a deal's end is played out picks it up where the table is.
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
  const { state, me, post } = context;
  const buttons = [
    state.seat !== null &&
      me?.covered === "idle" &&
      button(say("A bot is playing for you. Take your seat back"), () => post("back")),
    ...slot("underControls", context),
  ];
  return buttons.some(Boolean) && buttons;
}

/** @param {TableContext} context */
function nextDeal(context) {
  const ends = context.deadline("next_deal");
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
