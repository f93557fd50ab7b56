// A lesson's page, which keeps the learner's place.

import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { gameByName, page } from "../../lib/page.js";
import { LessonPlayer } from "../../shared/lesson/player.js";
import { loadAnswers, saveProgress } from "../../shared/saved/lesson-progress.js";
import { otherLanguage } from "../../ui/bar.js";
import { heading } from "../../ui/heading.js";
import { iconButton } from "../../ui/widgets.js";
import { ending } from "./ending.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const game = gameByName(page.lesson?.game ?? "");

/** @type {LessonPlayer} */
const player = new LessonPlayer(game, {
  onAnswer: (moves) => player.goOn(moves),
  onChange: draw,
  onReached: (finished) => saveProgress(game.name, player.answers, finished),
});

/** @param {"back" | "again"} picture @param {string} label @param {string[][]} wanted */
const backButton = (picture, label, wanted) =>
  iconButton(picture, label, () => player.answers.length && player.goTo(wanted), {
    "aria-disabled": !player.answers.length,
  });

function draw() {
  const finished = player.phase === "finished";
  render(
    root,
    h(
      "div.table-page.lesson",
      player.attributes,
      h(
        "header.bar",
        null,
        heading(game.title, (!finished && player.step?.count) || say("A guided deal")),
        otherLanguage(),
        backButton("back", say("One step back"), player.answers.slice(0, -1)),
        backButton("again", say("Start again"), []),
      ),
      finished
        ? h("main", { key: "ending" }, ending(game, page.lesson?.recap ?? []))
        : h("main.lesson-main", null, player.content()),
    ),
  );
}

player.answers = loadAnswers(game.name);
draw();
player.goTo(player.answers);
