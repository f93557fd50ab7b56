// A guided deal: a teacher's note above the real board.

import { createBoard } from "../board/board.js";
import { announce } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { gameCalled, page } from "../lib/page.js";
import { toast } from "../lib/toast.js";
import { iconButton, languageLink, mainButton } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { heading } from "../lib/heading.js";
import { answersSoFar, keepAnswers, markLearnt } from "./progress.js";
import { ending } from "./ending.js";
import { speech } from "./emphasis.js";

// Slower than a live table, as everything is being seen for the first time.
const MOVE_MS = 950;
const BEATS = { row: 1900, hand: 1300 };
// A second tap on "Go on" must not skip a note unread.
const DOUBLE_TAP_MS = 350;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const game = gameCalled(page.lesson?.game ?? "");
const element = document.createElement("div");

/** @type {string[][]} */
let answers = [];
/** @type {LessonStep | undefined} */
let step;
/** @type {Speech | null} */
let advice = null;
/** @type {"reading" | "moving" | "watching" | "finished"} */
let phase = "watching";
/** Going back overtakes whatever is being fetched or played out. */
let journeys = 0;
let settled = () => {};

const board = createBoard(element, {
  onMove: (moves) => void answer(moves),
  onOrders: ({ nine }) => nine !== "auto" && answer([`nine ${nine}`]),
  onSettled: () => settled(),
});

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {string[]} moves */
const answer = (moves) => phase !== "watching" && goTo([...answers, moves], { playing: true });

/** @param {string[][]} wanted @param {{playing?: boolean}} [how] @returns {Promise<boolean>} whether the lesson follows them */
async function goTo(wanted, { playing = false } = {}) {
  const journey = ++journeys;
  const was = phase;
  if (playing) phase = "watching";
  /** @type {LessonReply | null} */
  const reply = await send(`/ui/lessons/${game.name}`, { body: { answers: wanted } }).catch(
    (refusal) => {
      toast(refusal.message);
      return null;
    },
  );
  if (journey !== journeys) return true;
  if (!reply || "advice" in reply) {
    phase = was;
    advice = reply && reply.advice;
    if (advice && step) announce(advice.spoken);
    draw();
    return false;
  }
  answers = wanted;
  advice = null;
  if ("finished" in reply) {
    phase = "finished";
    markLearnt(game.name);
    draw();
    return true;
  }
  keepAnswers(game.name, answers);
  if (playing) await playOut(reply.frames, journey);
  if (journey === journeys) arrive(reply, !playing);
  return true;
}

/** @param {LessonFrame[]} frames @param {number} journey */
async function playOut(frames, journey) {
  draw();
  if (!frames.length) await pause(DOUBLE_TAP_MS);
  for (const frame of frames) {
    if (journey !== journeys) return;
    show(frame);
    const routine = frame.lines.every((line) => line.kind === "keep" || line.kind === "done");
    if (board.telling) await new Promise((done) => (settled = () => done(null)));
    else await pause(routine || frame === frames.at(-1) ? MOVE_MS / 2 : MOVE_MS);
  }
}

/** @param {LessonStep} reached @param {boolean} afresh */
function arrive(reached, afresh) {
  step = reached;
  phase = step.asks ? "moving" : "reading";
  const hadFocus = element.contains(document.activeElement);
  draw();
  announce(step.spoken);
  show(afresh ? step.still : { ...step.still, lines: [] }, afresh);
  if (hadFocus)
    /** @type {HTMLElement | null} */ (element.querySelector("[data-go-on]"))?.focus({
      preventScroll: true,
    });
}

/** @param {LessonFrame} frame */
function show(frame, afresh = false) {
  const arming = phase === "moving" && step?.look === "nine";
  board.show({
    ...frame,
    afresh,
    beats: BEATS,
    awaited: frame.scene.seats
      .filter((seat) => seat.to_act && (phase === "moving" || !seat.you))
      .map(({ seat }) => seat),
    chances: step?.chances,
    suggested: (phase === "moving" && step?.suggested) || undefined,
    mayArm: arming,
    orders: arming ? { keep: false, turn: false, nine: "auto" } : null,
    underControls:
      phase === "reading" && mainButton(say("Go on"), () => answer([]), { "data-go-on": true }),
  });
}

/** @param {"back" | "again"} picture @param {string} label @param {string[][]} wanted */
const wayBack = (picture, label, wanted) =>
  iconButton(picture, label, () => answers.length && goTo(wanted), {
    "aria-disabled": !answers.length,
  });

const bar = () =>
  h(
    "header.bar",
    null,
    heading(game.title, (phase !== "finished" && step?.count) || say("A guided deal")),
    languageLink(),
    wayBack("back", say("One step back"), answers.slice(0, -1)),
    wayBack("again", say("Start again"), []),
  );

/** The advice lies over the cloth, so that no control moves under a finger. @param {LessonStep} now */
const note = (now) =>
  h(
    "section.teacher.paper",
    { "aria-label": say("Your teacher"), vars: { share: now.share } },
    h("p.words", { key: now.count }, speech(now.text)),
    advice && h("p.advice", { key: journeys }, speech(advice.text)),
  );

function draw() {
  render(
    root,
    h(
      "div.room.lesson",
      {
        "data-phase": phase,
        "data-step": answers.length,
        "data-look": phase === "watching" ? null : step?.look,
      },
      bar(),
      phase === "finished"
        ? h("main", { key: "ending" }, ending(game, page.lesson?.recap ?? []))
        : h(
            "main.class",
            null,
            step && note(step),
            h("div.board-place", {
              opaque: true,
              mounted: (/** @type {Element} */ place) => place.append(element),
            }),
          ),
    ),
  );
}

document.title = `${game.title}: ${say("A guided deal").toLowerCase()} · Gamester`;
draw();
goTo(answersSoFar(game.name)).then((followed) => followed || goTo([]));
