// The lesson at a table: led by the host, or taken alone by someone who is waiting.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { capabilities } from "../../../lib/platform.js";
import { qrCorner } from "../../../shared/invitation/invitation.js";
import { LessonPlayer } from "../../../shared/lesson/player.js";
import { button, verbatim } from "../../../ui/widgets.js";
import { isOnDevice } from "../common/room.js";
import { draw } from "../core/draw.js";
import { currentContext, table } from "../core/state.js";
import { showAgain } from "../core/updates.js";
import { afterLesson, afterPractice } from "./endings.js";
import { ownAnswers, setOwnAnswers } from "./own-lesson.js";

const MOST_NAMES = 12;

/** @type {{kind: "shared" | "alone", player: LessonPlayer, step: number} | undefined} */
let current;

const sharedLesson = () => currentContext().state.room.teaching?.lesson;

/** None on a screen that only shows the lesson. */
const ownPupil = () => sharedLesson()?.pupils.find(({ id }) => id === currentContext().state.room.you);

function rules() {
  const { reading, options } = currentContext().state;
  return { reading, options };
}

/** @param {GameInfo} game */
function sharedPlayer(game) {
  /** @type {LessonPlayer} */
  const player = new LessonPlayer(game, {
    rules,
    isLed: true,
    onChange: draw,
    mayAnswer: () => ownPupil()?.answered === false,
    async onAnswer(moves) {
      const step = player.answers.length;
      const reply = await currentContext().post("lesson/answer", { step, moves });
      if (reply && step === player.answers.length) player.advise(reply.advice);
    },
  });
  return player;
}

function leave() {
  setOwnAnswers(currentContext().state, null);
  showAgain();
}

/** @param {GameInfo} game */
function ownPlayer(game) {
  /** @type {LessonPlayer} */
  const player = new LessonPlayer(game, {
    rules,
    onChange: draw,
    onAnswer: (moves) => player.goOn(moves),
    onReached(finished) {
      if (!finished) return setOwnAnswers(currentContext().state, player.answers);
      currentContext().post("lesson/taken");
      leave();
    },
  });
  return player;
}

/** Brings the player to the table's step. @param {TableContext} context */
export function follow({ game, state }) {
  const lesson = sharedLesson();
  const kind = lesson ? "shared" : table.teaching.alone && "alone";
  if (current && current.kind !== kind) {
    current.player.stop();
    current = undefined;
  }
  if (!kind) return;
  current ??= { kind, player: lesson ? sharedPlayer(game) : ownPlayer(game), step: NaN };
  const { player, step } = current;
  const answers = lesson?.answers ?? ownAnswers(state) ?? [];
  if (lesson ? answers.length === step : step >= 0) return player.redrawBoard();
  current.step = answers.length;
  player.goTo(answers, { playing: answers.length === step + 1 && player.phase !== "watching" });
}

/** @param {TableContext} context */
export function screen(context) {
  if (!current) {
    const isOver = context.state.status === "over" && table.play.finished;
    return isOver && { name: "after-practice", content: afterPractice(context) };
  }
  const { player } = current;
  const lesson = sharedLesson();
  if (lesson && player.phase === "finished") return { name: "after-lesson", content: afterLesson(context) };
  const content = h(
    "div.lesson.at-table",
    { ...player.attributes, classes: { "big-screen": !context.me } },
    h("div.lesson-main", null, player.content()),
    h(
      "footer.lesson-foot",
      null,
      lesson ? leading(context, lesson, player) : [h("p", null, player.step?.count), button(say("Back to the table"), leave)],
    ),
  );
  return { name: "lesson", content };
}

/** @param {TableContext} context @param {SharedLesson} lesson @param {LessonPlayer} player */
function leading({ state, me, post }, lesson, player) {
  const step = player.answers.length;
  const isBusy = player.phase === "watching";
  const asks = player.phase === "moving";
  const hasRoom = !me && lesson.pupils.length <= MOST_NAMES;
  return [
    !me && capabilities.otherDevices && h("div.corner", null, qrCorner(state.room)),
    h(
      "div.lesson-status",
      null,
      h("p", { role: "status" }, status(state, lesson, player)),
      asks && hasRoom && pupilList(lesson),
    ),
    state.host && [
      button(say("Skip"), () => post("lesson/skip"), { key: "skip", "aria-label": say("Skip the lesson") }),
      // To lib/taps.js it is a new control at each step, so the second half of a double tap is dropped.
      button(say("Go on"), () => isBusy || post("lesson/next", { step }), {
        key: "next",
        classes: { main: !asks },
        "aria-disabled": isBusy,
        "data-move": `${player.phase} ${step}`,
      }),
    ],
  ];
}

/** @param {TableState} state @param {SharedLesson} lesson @param {LessonPlayer} player */
function status({ room, host }, { pupils }, { phase, step }) {
  if (phase === "reading" && !host) return [step?.count, ". ", say("The host will go on.")];
  if (phase !== "moving" || pupils.every(({ id }) => isOnDevice(room, id))) return step?.count;
  const own = ownPupil();
  const count = say("Answered: {count} of {all}", {
    count: pupils.filter(({ answered }) => answered).length,
    all: pupils.length,
  });
  if (!own) return [h("b", null, say("Everyone, make this move on your phone.")), " ", count];
  return own.answered ? [h("b", null, say("Well played!")), " ", count] : count;
}

/** @param {SharedLesson} lesson */
const pupilList = ({ pupils }) =>
  h(
    "ul.pupils",
    null,
    pupils.map(({ id, name, answered }) => h("li", { key: id, classes: { answered } }, answered && "✓ ", verbatim(name))),
  );
