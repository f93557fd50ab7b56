// A lesson's page: the step's text above a real board.

import { createBoard } from "../../board/board.js";
import { boardOf } from "../../board/family.js";
import { effectOf } from "../../board/playback/effects.js";
import { lazyBoard } from "../../families/boards.js";
import { announce } from "../../lib/announce.js";
import { h, render } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { gameByName, page } from "../../lib/page.js";
import { DOUBLE_TAP_MS } from "../../lib/taps.js";
import { toast } from "../../lib/toast.js";
import { withEmphasis } from "../../shared/lesson/emphasis.js";
import { loadingNote } from "../../shared/lesson/loading-note.js";
import { loadAnswers, saveProgress } from "../../shared/saved/lesson-progress.js";
import { otherLanguage } from "../../ui/bar.js";
import { heading } from "../../ui/heading.js";
import { iconButton, mainButton } from "../../ui/widgets.js";
import { ending } from "./ending.js";

// Slower than a live table, as everything is being seen for the first time.
const MOVE_MS = 950;
const DELAYS = { row: 1900, hand: 1300 };

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const game = gameByName(page.lesson?.game ?? "");
const element = document.createElement("div");

let answers = loadAnswers(game.name);
/** @type {LessonStep | undefined} */
let step;
/** @type {LessonText | null} */
let advice = null;
/** @type {"reading" | "moving" | "watching" | "finished"} */
let phase = "watching";
/** Why there is no step to show, after a failed request. */
let problem = "";
/** Counts requests, so that going back cancels a fetch or an animation in progress. */
let latestRequest = 0;
let settled = () => {};

const board = createBoard(element, {
  onMove: (moves) => void answer(moves),
  onOrders(orders) {
    const move = boardOf(game).lessonAnswer?.(orders);
    if (move) answer([move]);
  },
  onSettled: () => settled(),
});

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {string[]} moves */
const answer = (moves) => phase !== "watching" && goTo([...answers, moves], { playing: true });

/** @param {string[][]} wanted @param {{playing?: boolean}} [how] @returns {Promise<void>} */
async function goTo(wanted, { playing = false } = {}) {
  const request = ++latestRequest;
  const was = phase;
  if (playing) phase = "watching";
  if (problem) {
    problem = "";
    draw();
  }
  /** @type {LessonReply | Error} */
  const reply = await Promise.all([
    send(`/ui/lessons/${game.name}`, { body: { answers: wanted } }),
    lazyBoard(game)?.load(),
  ]).then(([sent]) => sent, (error) => error);
  if (request !== latestRequest) return;
  if (reply instanceof Error) {
    phase = was;
    // While watching there is no control on the board with which to try again.
    if (phase === "watching") problem = reply.message;
    else toast(reply.message);
    return draw();
  }
  if ("advice" in reply) {
    // Only saved answers, to a lesson that has since changed, can be wrong without being played.
    if (!playing) return goTo([]);
    phase = was;
    advice = reply.advice;
    announce(advice.spoken);
    return draw();
  }
  answers = wanted;
  advice = null;
  saveProgress(game.name, answers, "finished" in reply);
  if ("finished" in reply) {
    phase = "finished";
    return draw();
  }
  if (playing) await playFrames(reply.frames, request);
  if (request === latestRequest) showStep(reply, !playing);
}

/** @param {LessonFrame[]} frames @param {number} request */
async function playFrames(frames, request) {
  draw();
  if (!frames.length) await pause(DOUBLE_TAP_MS); // or a second "Go on" would skip a note unread
  for (const frame of frames) {
    if (request !== latestRequest) return;
    show(frame);
    const routine = frame.lines.every((line) => effectOf(frame.scene, line).routine);
    if (board.animating) await new Promise((done) => (settled = () => done(null)));
    else await pause(routine || frame === frames.at(-1) ? MOVE_MS / 2 : MOVE_MS);
  }
}

/** @param {LessonStep} reached @param {boolean} reset */
function showStep(reached, reset) {
  step = reached;
  phase = step.asks ? "moving" : "reading";
  const hadFocus = element.contains(document.activeElement);
  draw();
  announce(step.spoken);
  show(reset ? step.still : { ...step.still, lines: [] }, reset);
  if (hadFocus)
    /** @type {HTMLElement | null} */ (element.querySelector("[data-go-on]"))?.focus({
      preventScroll: true,
    });
}

/** @param {LessonFrame} frame */
function show(frame, reset = false) {
  board.show({
    ...frame,
    reset,
    delays: DELAYS,
    awaited: frame.scene.seats
      .filter((seat) => seat.to_act && (phase === "moving" || !seat.you))
      .map(({ seat }) => seat),
    suggested: (phase === "moving" && step?.suggested) || undefined,
    ...(step && boardOf(game).lessonExtras?.(step, phase === "moving")),
    underControls:
      phase === "reading" && mainButton(say("Go on"), () => answer([]), { "data-go-on": true }),
  });
}

/** @param {"back" | "again"} picture @param {string} label @param {string[][]} wanted */
const backButton = (picture, label, wanted) =>
  iconButton(picture, label, () => answers.length && goTo(wanted), {
    "aria-disabled": !answers.length,
  });

const bar = () =>
  h(
    "header.bar",
    null,
    heading(game.title, (phase !== "finished" && step?.count) || say("A guided deal")),
    otherLanguage(),
    backButton("back", say("One step back"), answers.slice(0, -1)),
    backButton("again", say("Start again"), []),
  );

/** The advice overlays the board, so that no control moves under a finger. @param {LessonStep} now */
const note = (now) =>
  h(
    "section.lesson-note.paper",
    { "aria-label": say("Your teacher"), vars: { share: now.share } },
    h("p.words", { key: now.count }, withEmphasis(now.text)),
    advice && h("p.advice", { key: latestRequest }, withEmphasis(advice.text)),
  );

function draw() {
  render(
    root,
    h(
      "div.table-page.lesson",
      {
        "data-phase": phase,
        "data-step": answers.length,
        "data-look": phase === "watching" ? null : step?.look,
      },
      bar(),
      phase === "finished"
        ? h("main", { key: "ending" }, ending(game, page.lesson?.recap ?? []))
        : h(
            "main.lesson-main",
            null,
            step && !problem
              ? note(step)
              : loadingNote(say("Loading the lesson…"), problem, () => goTo(answers)),
            h("div.board-slot", {
              key: "board",
              opaque: true,
              mounted: (/** @type {Element} */ place) => place.append(element),
            }),
          ),
    ),
  );
}

draw();
goTo(answers);
