// Plays a lesson: the step's text above a real board. The page decides what an answer leads to.

import { createBoard } from "../../board/board.js";
import { boardOf } from "../../board/family.js";
import { effectOf } from "../../board/playback/effects.js";
import { lazyBoard } from "../../families/boards.js";
import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { DOUBLE_TAP_MS } from "../../lib/taps.js";
import { toast } from "../../lib/toast.js";
import { mainButton } from "../../ui/widgets.js";
import { withEmphasis } from "./emphasis.js";
import { loadingNote } from "./loading-note.js";

// Slower than a live table, as everything is being seen for the first time.
const MOVE_MS = 950;
const DELAYS = { row: 1900, hand: 1300 };

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

export class LessonPlayer {
  /** Those that led to `step`, or to the one that is being played towards. @type {string[][]} */
  answers = [];
  /** @type {LessonStep | undefined} */
  step;
  /** @type {"reading" | "moving" | "watching" | "finished"} */
  phase = "watching";
  #advice = "";
  #adviceCount = 0;
  /** Why there is no step to show, after a failed request. */
  #problem = "";
  /** Counts requests, so that a new one cancels a fetch or an animation in progress. */
  #latestRequest = 0;
  #settled = () => {};
  #element = document.createElement("div");
  #game;
  #listeners;
  #board;

  /** @param {GameInfo} game @param {LessonListeners} listeners */
  constructor(game, listeners) {
    this.#game = game;
    this.#listeners = listeners;
    this.#board = createBoard(this.#element, {
      onMove: (moves) => this.#answer(moves),
      onOrders: (orders) => {
        const move = boardOf(game).lessonAnswer?.(orders);
        if (move) this.#answer([move]);
      },
      onSettled: () => this.#settled(),
    });
  }

  /** @param {string[]} moves */
  #answer(moves) {
    return this.phase !== "watching" && this.#listeners.onAnswer(moves);
  }

  /** For someone who goes at their own pace. @param {string[]} moves */
  goOn(moves) {
    this.goTo([...this.answers, moves], { playing: true });
  }

  /** @param {string[][]} wanted @param {{playing?: boolean}} [how] @returns {Promise<void>} */
  async goTo(wanted, { playing = false } = {}) {
    const { onChange, onReached, rules, isLed } = this.#listeners;
    const request = ++this.#latestRequest;
    const was = this.phase;
    if (isLed) this.answers = wanted; // the table is there already, so a second try goes there too
    if (playing || isLed) this.phase = "watching";
    if (this.#problem) {
      this.#problem = "";
      onChange();
    }
    /** @type {LessonReply | Error} */
    const reply = await Promise.all([
      send(`/ui/lessons/${this.#game.name}`, { body: { answers: wanted, ...rules?.() } }),
      lazyBoard(this.#game)?.load(),
    ]).then(([sent]) => sent, (error) => error);
    if (request !== this.#latestRequest) return;
    if (reply instanceof Error) {
      if (!isLed) this.phase = was;
      // While watching there is no control on the board with which to try again.
      if (this.phase === "watching") this.#problem = reply.message;
      else toast(reply.message);
      return onChange();
    }
    if ("advice" in reply) {
      // Only saved answers, to a lesson that has since changed, can be wrong without being played.
      if (!playing) return this.goTo([]);
      this.phase = was;
      return this.advise(reply.advice);
    }
    this.answers = wanted;
    this.#advice = "";
    onReached?.("finished" in reply);
    if ("finished" in reply) {
      this.phase = "finished";
      return onChange();
    }
    if (playing) await this.#playFrames(reply.frames, request);
    if (request === this.#latestRequest) this.#showStep(reply, !playing);
  }

  /** About a wrong answer. @param {LessonText | null} advice */
  advise(advice) {
    this.#advice = advice?.text ?? "";
    this.#adviceCount++;
    if (advice) announce(advice.spoken);
    this.#listeners.onChange();
  }

  /** For when `mayAnswer` has changed. */
  redrawBoard() {
    if (this.step && this.phase === "moving") this.#show({ ...this.step.still, lines: [] });
  }

  /** Nothing more is fetched, played or announced. */
  stop() {
    this.#latestRequest++;
    this.phase = "finished";
    if (this.step) this.#board.show({ ...this.step.still, lines: [], reset: true });
  }

  /** @param {LessonFrame[]} frames @param {number} request */
  async #playFrames(frames, request) {
    this.#listeners.onChange();
    if (!frames.length) await pause(DOUBLE_TAP_MS); // or a second "Go on" would skip a note unread
    for (const frame of frames) {
      if (request !== this.#latestRequest) return;
      this.#show(frame);
      const routine = frame.lines.every((line) => effectOf(frame.scene, line).routine);
      if (this.#board.animating) await new Promise((done) => (this.#settled = () => done(null)));
      else await pause(routine || frame === frames.at(-1) ? MOVE_MS / 2 : MOVE_MS);
    }
  }

  /** @param {LessonStep} step @param {boolean} reset */
  #showStep(step, reset) {
    this.step = step;
    this.phase = step.asks ? "moving" : "reading";
    const hadFocus = this.#element.contains(document.activeElement);
    this.#listeners.onChange();
    announce(step.spoken);
    this.#show(reset ? step.still : { ...step.still, lines: [] }, reset);
    if (hadFocus)
      /** @type {HTMLElement | null} */ (this.#element.querySelector("[data-go-on]"))?.focus({
        preventScroll: true,
      });
  }

  /** @param {LessonFrame} frame */
  #show(frame, reset = false) {
    const { step, phase } = this;
    const { mayAnswer, isLed } = this.#listeners;
    const asks = phase === "moving" && (mayAnswer?.() ?? true);
    this.#board.show({
      ...frame,
      reset,
      delays: DELAYS,
      awaited: frame.scene.seats.filter((seat) => seat.to_act && (asks || !seat.you)).map(({ seat }) => seat),
      suggested: asks ? (step?.suggested ?? []) : undefined, // in a puzzle no button may look like the answer
      ...(step && boardOf(this.#game).lessonExtras?.(step, asks)),
      underControls:
        phase === "reading" && !isLed && mainButton(say("Go on"), () => this.#answer([]), { "data-go-on": true }),
    });
  }

  /** For the `.lesson` element that holds `content`. */
  get attributes() {
    return {
      "data-phase": this.phase,
      "data-step": this.answers.length,
      "data-look": this.phase === "watching" ? null : this.step?.look,
    };
  }

  /** The children of a `.lesson-main`. The advice overlays the board, so that no control moves under a finger. */
  content() {
    const { step } = this;
    return [
      step && !this.#problem
        ? h(
            "section.lesson-note.paper",
            { "aria-label": say("Your teacher"), vars: { share: step.share } },
            h("p.words", { key: step.count }, withEmphasis(step.text)),
            this.#advice && h("p.advice", { key: this.#adviceCount }, withEmphasis(this.#advice)),
          )
        : loadingNote(say("Loading the lesson…"), this.#problem, () => this.goTo(this.answers)),
      h("div.board-slot", {
        key: "board",
        opaque: true,
        mounted: (/** @type {Element} */ place) => place.append(this.#element),
      }),
    ];
  }
}
