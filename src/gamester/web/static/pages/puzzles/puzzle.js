// A puzzle's page: a note above a real board, with both hands face up.

import { icon } from "../../art/icons.js";
import { createBoard } from "../../board/board.js";
import { boardOf } from "../../board/family.js";
import { lazyBoard } from "../../families/boards.js";
import { announce } from "../../lib/announce.js";
import { h, render } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { gameByName, page } from "../../lib/page.js";
import { guestUrl, href, navigate } from "../../lib/platform.js";
import { toast } from "../../lib/toast.js";
import { withEmphasis } from "../../shared/lesson/emphasis.js";
import { loadingNote } from "../../shared/lesson/loading-note.js";
import { formatDay, today } from "../../shared/saved/attempts.js";
import { loadMoves, markDaySolved, puzzleResults, saveMoves, saveResult } from "../../shared/saved/puzzle-progress.js";
import { otherLanguage } from "../../ui/bar.js";
import { heading } from "../../ui/heading.js";
import { button, iconButton, mainButton } from "../../ui/widgets.js";
import { currentFilter, filterHash, levels, nextPuzzle, puzzleAddress, puzzleOfDay, puzzles } from "./collection.js";

const CARD_MS = 600;
// An opera's loser has many cards, so a long line is played faster.
const LONGEST_LINE_MS = 12_000;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const day = today();
const puzzle = puzzles.find(({ id }) => id === page.puzzleId) ?? puzzleOfDay(day);
const element = document.createElement("div");

/** Both sides' moves, as far as they have kept the win. */
let moves = loadMoves(puzzle.id);
/** The step that the note tells of. @type {PuzzleStep | undefined} */
let step;
/** Whether a request is awaited, or its moves are being played out. */
let watching = true;
/** Which theme the hint names, counting round; or none, at 0. */
let hints = 0;
/** Why there is no step to show, after a failed request. */
let problem = "";
/** Counts requests, so that a new one cancels a fetch or an animation in progress. */
let latestRequest = 0;

const board = createBoard(element, {
  // The board waits for the promise, so its cards do not look playable while the answer is on its way.
  onMove: ([move]) => (watching ? undefined : goTo(moves, { move })),
});

/** @param {string[]} from @param {{move?: string, show_answer?: boolean}} [action] @returns {Promise<void>} */
async function goTo(from, action) {
  const request = ++latestRequest;
  watching = true;
  problem = "";
  draw();
  /** @type {PuzzleStep | import("../../lib/http.js").RequestError} */
  const reply = await Promise.all([
    send(`/ui/puzzles/${puzzle.id}`, { body: { moves: from, ...action } }),
    lazyBoard(gameByName("manille"))?.load(),
  ]).then(([sent]) => sent, (error) => error);
  if (request !== latestRequest) return;
  if (reply instanceof Error) {
    if (reply.code === "bad_request" && from.length && !action) return goTo([]);
    if (!step) problem = reply.message;
    else {
      toast(reply.message);
      settle(step, true);
    }
    return draw();
  }
  if (reply.outcome !== "playing") saveResult(puzzle.id, reply.outcome === "solved");
  if (reply.outcome === "solved" && puzzle === puzzleOfDay(day)) markDaySolved(day);
  const isOwnLine = reply.outcome === "playing" || reply.outcome === "solved";
  moves = isOwnLine ? reply.moves : from;
  saveMoves(puzzle.id, moves);
  hints = 0;
  // A refutation or the answer is explained while it is played. A win is not announced early.
  if (!isOwnLine) tell(reply);
  if (action?.show_answer) show(reply.before, true);
  for (const frame of reply.frames) {
    if (!action?.move || frame !== reply.frames[0]) await pause(reply.frames.length);
    if (request !== latestRequest) return;
    show(frame);
  }
  if (isOwnLine) tell(reply);
  settle(reply, !action);
}

/** @param {number} cards in the line */
const pause = (cards) =>
  new Promise((done) => setTimeout(done, Math.min(CARD_MS, LONGEST_LINE_MS / cards)));

/** @param {PuzzleStep} reached */
function tell(reached) {
  step = reached;
  draw();
  announce(reached.note.spoken);
}

/** Ends the watching. @param {PuzzleStep} reached @param {boolean} reset */
function settle(reached, reset) {
  step = reached;
  watching = false;
  draw();
  show(reset ? reached.still : { ...reached.still, lines: [] }, reset);
}

/** @param {LessonFrame} frame */
function show(frame, reset = false) {
  const { scene } = frame;
  board.show({
    ...frame,
    reset,
    suggested: [], // or the first button would look like advice
    awaited: scene.seats
      .filter((seat) => seat.to_act && !(watching && seat.you))
      .map(({ seat }) => seat),
    seatInfo: boardOf(scene)
      .openHands?.(scene)
      ?.map((info, seat) => (scene.seats[seat].you ? { ...info, remark: null } : info)),
  });
}

function showHint() {
  hints += 1;
  draw();
  announce(hintText().replaceAll("*", ""));
}

function hintText() {
  const { title, about } = puzzle.themes[(hints - 1) % puzzle.themes.length];
  return `*${title}.* ${about}`;
}

function goToNext() {
  const filter = currentFilter();
  const next = nextPuzzle(filter, page.puzzleId ? puzzle : undefined);
  navigate(next ? puzzleAddress(next, filter) : `/puzzles${filterHash(filter)}`);
}

const copyLink = () =>
  navigator.clipboard.writeText(guestUrl(`/puzzles/${puzzle.id}`)).then(
    () => toast(say("The link is copied.")),
    () => toast(guestUrl(`/puzzles/${puzzle.id}`)),
  );

/** @param {PuzzleStep["outcome"]} outcome */
function noteButtons(outcome) {
  /** @param {string} label @param {() => unknown} action @param {boolean} [main] */
  const control = (label, action, main) =>
    (main ? mainButton : button)(label, action, { key: label });
  const retry = () => goTo(moves);
  const answer = () => goTo(moves, { show_answer: true });
  const next = control(say("Next puzzle"), goToNext, true);
  switch (outcome) {
    case "playing":
      return [
        // Themes are those of the whole line, so they may mislead once it has been left.
        !moves.length && puzzle.themes.length > 0 && control(say("Hint"), showHint),
        control(say("Show the answer"), () => !watching && answer()),
      ];
    case "refuted":
      return [control(say("Try again"), retry, true), control(say("Show the answer"), answer)];
    case "shown":
      return [control(say("Try again"), retry), next];
    case "solved":
      // Plain HTTP has no clipboard; there, the address is the link.
      return [navigator.clipboard && control(say("Copy the link"), copyLink), next];
  }
}

/** @param {PuzzleStep} now */
function note({ outcome, note: { text } }) {
  const firstTry = outcome === "solved" && puzzleResults()[puzzle.id] === "first-try";
  const titles = puzzle.themes.map(({ title }) => title).join(" · ");
  const shown = hints ? hintText() : text;
  return h(
    "section.lesson-note.paper",
    { "aria-label": say("The puzzle") },
    h(
      "div",
      null,
      h("p.words", { key: shown }, withEmphasis(shown), firstTry && ` ${say("At the first try.")}`),
      outcome === "solved" && titles && h("p.about", null, say("In the best line: {titles}", { titles })),
    ),
    h("div.note-buttons", null, noteButtons(outcome)),
  );
}

function bar() {
  const atStart = !moves.length && step?.outcome === "playing";
  const all = say("All puzzles");
  return h(
    "header.bar",
    null,
    page.puzzleId
      ? heading(say("Puzzle {number}", { number: puzzle.number }), levels[puzzle.level - 1])
      : heading(say("Daily puzzle"), `${formatDay(day)} · ${levels[puzzle.level - 1]}`),
    otherLanguage(),
    iconButton("again", say("Start again"), () => atStart || goTo([]), { "aria-disabled": atStart }),
    h(
      "a.icon-button",
      { href: href(`/puzzles${filterHash(currentFilter())}`), "aria-label": all, title: all },
      icon("menu"),
    ),
  );
}

function draw() {
  const hadFocus = document.activeElement?.closest(".lesson-note");
  render(
    root,
    h(
      "div.table-page.lesson.exercise.puzzle",
      { "data-outcome": step?.outcome, "data-watching": watching },
      bar(),
      h(
        "main.lesson-main",
        null,
        step ? note(step) : loadingNote(say("Loading the puzzle…"), problem, () => goTo(moves)),
        h("div.board-slot", {
          key: "board",
          opaque: true,
          mounted: (/** @type {Element} */ place) => place.append(element),
        }),
      ),
    ),
  );
  if (hadFocus && document.activeElement === document.body)
    /** @type {HTMLElement | null} */ (root.querySelector(".note-buttons button"))?.focus();
}

goTo(moves);
