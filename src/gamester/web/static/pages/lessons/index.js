// The list of lessons.

import { emblem } from "../../families/emblem.js";
import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { gameByName, page } from "../../lib/page.js";
import { href } from "../../lib/platform.js";
import { isLearnt } from "../../shared/saved/lesson-progress.js";
import { subpageMasthead } from "../../ui/masthead.js";

/** @param {GameInfo} game */
const tile = (game) =>
  h(
    "li.game",
    { "data-family": game.family },
    emblem(game),
    h(
      "div",
      null,
      h("h2", null, h("a", { href: href(`/learn/${game.name}`) }, game.title)),
      h("p", null, game.line),
      isLearnt(game.name) && h("p.completed.ticked", null, say("Learnt")),
    ),
  );

render(
  /** @type {HTMLElement} */ (document.getElementById("page")),
  h(
    "div.home.lesson-list",
    null,
    subpageMasthead(
      say("Learn a game"),
      say("Sit down to a prepared deal, and be shown what to do. Each takes under five minutes."),
    ),
    h(
      "main",
      null,
      page.problem && h("p.paper.notice", { role: "alert" }, page.problem),
      h("ul.games", null, page.taught?.map(gameByName).map(tile)),
    ),
  ),
);
