// A board at a live table: its clocks, its absent players, and the pause after each deal.

import { createBoard } from "../board/board.js";
import { countdown } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { button, mainButton } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { createHelp } from "./hints.js";
import { qrCorner } from "./invitation.js";
import { soundOf } from "./sounds.js";

const BEATS_FOR_THE_LAST_BILL = 5;
const SHOWN_WAIT_MS = 30_000;

/** @param {Visit} visit @param {string} kind @returns {Deadline | null} */
export function deadline({ state, arrived }, kind) {
  const { clock } = state.room;
  if (kind === "cut" && state.scene?.bill) return null; // a deal can end that soon
  return clock?.kind === kind ? { until: arrived + clock.ms, of: clock.of } : null;
}

/** Ends a pause, once everyone has pressed it. @param {Visit} visit @param {string} label */
export function readyButton({ state, me, ask }, label) {
  if (state.seat === null || me?.covered) return null;
  const ready = () => ask("ready", { match: state.match, deal: state.view?.deal_number });
  return mainButton(me?.ready ? say("Waiting for the others") : label, ready, {
    "aria-disabled": me?.ready,
    "data-ready": true,
  });
}

/** @param {(moves: string[], version: number) => unknown} sendMoves @param {() => void} redraw */
export function createPlay(sendMoves, redraw) {
  const element = document.createElement("div");
  /** @type {Visit} */
  let visit;
  let finished = false;
  let lastBill = 0;
  /** The first deal waits, unseen, for the end of the cut. @type {Line[]} */
  let behindTheCut = [];

  const help = createHelp(() => show([], false));
  const board = createBoard(element, {
    onMove: (moves) => sendMoves(moves, visit.state.version),
    onOrders: (orders) => visit.ask("orders", orders),
    onLine: soundOf,
    onSettled: awaitResults,
  });

  function finish() {
    finished = true;
    redraw();
  }

  function awaitResults() {
    const { status, room } = visit.state;
    if (status !== "over" || board.telling || lastBill) return;
    lastBill = setTimeout(finish, BEATS_FOR_THE_LAST_BILL * room.beats.hand);
  }

  /** @param {Line[]} lines @param {boolean} afresh */
  function show(lines, afresh) {
    const { state, briefing } = visit;
    const { room, scene } = state;
    if (!scene) return;
    const untold = afresh ? lines : [...behindTheCut, ...lines];
    const cutting = Boolean(deadline(visit, "cut"));
    behindTheCut = cutting ? untold : [];
    if (cutting) return;
    board.show({
      deal: `${state.match}/${state.view?.deal_number}`,
      scene,
      lines: untold,
      afresh,
      awaited: room.awaited,
      standstill: room.paused && say("The game is paused."),
      beats: room.beats,
      auctionEnds: deadline(visit, "auction"),
      sitters: room.seats.map((member) => ({
        bot: Boolean(member.bot),
        remark: remark(member, visit.arrived),
      })),
      orders: room.orders,
      mayArm: room.may_arm,
      chances: room.chances ? briefing?.chances : null,
      underBill:
        state.status === "over"
          ? h("div.next", null, mainButton(say("See the result"), finish))
          : nextDeal(visit),
      underControls:
        visit.me?.covered === "idle" &&
        button(say("A bot is playing for you. Take your seat back"), () => visit.ask("back")),
      ...help(visit),
      corner: state.seat === null && qrCorner(room),
    });
  }

  return {
    sketch: h("div.board-place", {
      opaque: true,
      mounted: (/** @type {Element} */ place) => place.append(element),
    }),

    /** @param {Visit} latest */
    update(latest) {
      visit = latest;
      const { status, fresh, story, match, view } = visit.state;
      if (status !== "over") {
        clearTimeout(lastBill);
        lastBill = 0;
        finished = false;
      } else if (fresh) finished = true;
      const chapter = story.find((each) => each.match === match && each.deal === view?.deal_number);
      show(chapter?.lines ?? [], fresh);
      awaitResults();
    },

    /** The same state, with its briefing. @param {Visit} latest */
    refresh(latest) {
      visit = latest;
      show([], false);
    },

    /** Whether the match is over, and its last deal has been seen. */
    get finished() {
      return finished;
    },
    get told() {
      return board.told;
    },
  };
}

/** @param {Visit} visit */
function nextDeal(visit) {
  const ends = deadline(visit, "next_deal");
  const label = visit.game.family === "minoru" ? say("Next race") : say("Next deal");
  return (
    ends &&
    h("div.next", null, readyButton(visit, label) ?? h("span", null, label), countdown(ends))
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
