// What the results show differently for the day's deals and for a challenge.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { href } from "../../../lib/platform.js";
import { challengeResults } from "../../../shared/challenge/results.js";
import { sendButton } from "../../../shared/challenge/send-dialog.js";
import { comparison } from "../../../shared/daily/comparison.js";
import { dayOf } from "../../../shared/saved/attempts.js";
import { attemptAt, challengeOf, countsForChallenge } from "../../../shared/saved/challenges.js";
import { draw } from "../core/draw.js";

/** @param {string} title @param {Child} content */
const panel = (title, content) => h("section.daily-result.paper.panel", null, h("h3", null, title), content);

/** @param {TableContext} context */
export function comparisonPanel({ state: { room, game } }) {
  const [day, challenge, { outcome, code }] = [dayOf(room), challengeOf(room), room];
  if (!outcome) return null;
  if (challenge) return panel(say("A challenge"), challengeResults(challenge, outcome, countsForChallenge(room), draw));
  return day && panel(say("The day's deals"), comparison({ day, code, game }, outcome, draw));
}

/** In place of Play again, since the table has only one match. @param {TableContext} context */
export function shortMatchLinks({ state: { room }, open }) {
  const challenge = challengeOf(room);
  const send = challenge && countsForChallenge(room) && sendButton(attemptAt(challenge), open, draw);
  const link = (/** @type {string} */ path, /** @type {string} */ label) => h("a.button", { href: href(path) }, label);
  return [
    send || (challenge ? link("/challenge", say("Your challenges")) : link("/my-games", say("My games"))),
    link("/", say("Another game")),
  ];
}
