// The sheet that offers a day's deals or a challenge.

import { emblem } from "../../families/emblem.js";
import { h } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { currentAddress, href } from "../../lib/platform.js";
import { saveValue } from "../../lib/storage.js";
import { button, mainButton } from "../../ui/widgets.js";
import { loadHistory } from "../saved/history.js";
import { knownTables } from "../saved/known-tables.js";
import { isLearnt } from "../saved/lesson-progress.js";

saveValue("after-lesson", null); // they are back

/** @param {string} game @param {Child} caption @param {Child[]} children */
export const matchSheet = (game, caption, ...children) => [
  emblem(gameByName(game)),
  h("section.paper.match-sheet", null, h("p.caption", null, caption), h("h2", null, gameByName(game).title), children),
];

/** @param {string} name a game's */
const isNew = (name) =>
  !isLearnt(name) && ![...knownTables(), ...loadHistory().matches].some(({ game }) => game === name);

/**
 * What the match is, and the button that starts it. Someone new to the game is first offered its lesson.
 * @param {ShortMatch} match @param {string} label @param {() => unknown} play @param {string} terms
 */
export function offerToPlay({ game: name, players, deals }, label, play, terms) {
  const game = gameByName(name);
  const facts = [plural("{n} deal", "{n} deals", deals), plural("{n} bot", "{n} bots", players - 1), say("about 5 minutes")];
  const { path, hash } = currentAddress();
  const lesson = { href: href(`/learn/${name}`), onclick: () => saveValue("after-lesson", { game: name, address: path + hash }) };
  const needsLesson = game.hasLesson && isNew(name);
  return [
    h("p", null, game.line),
    h("p.about", null, facts.join(" · ")),
    needsLesson
      ? [h("a.button.main", lesson, say("New to it? Learn it first")), button(label, play)]
      : mainButton(label, play),
    h("p.about", null, terms),
    h(
      "p.text-links",
      null,
      game.hasLesson && !needsLesson && h("a", lesson, say("Learn")),
      h("a", { href: href(`/rules/${name}`) }, say("Rules")),
    ),
  ];
}

/** @param {string} code @param {string} label */
export const offerToGoOn = (code, label) => [
  h("a.button.main", { href: href(`/t/${code}`) }, label),
  h("p.about", null, say("Your attempt is waiting where you left it.")),
];

/** For when the page's data has not come. @param {string} problem @param {() => unknown} retry */
export const waiting = (problem, retry) =>
  problem
    ? [h("p.paper.notice", { role: "alert" }, problem), button(say("Try again"), retry)]
    : h("p", { role: "status" }, say("Connecting…"));
