// The results of a challenge, where the friend matters more than the bots' places.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { href } from "../../../lib/platform.js";
import { challengeHeadline, ownResults } from "../../../shared/challenge/results.js";
import { sendButton } from "../../../shared/challenge/send-dialog.js";
import { attemptAt, challengeOf, countsForChallenge } from "../../../shared/saved/challenges.js";
import { draw } from "../core/draw.js";
import { verdictCard } from "./verdict.js";

/** Nothing, unless this person has played a challenge here. @param {TableContext} context */
export function challengeScreen({ state, open }) {
  const { room } = state;
  const id = challengeOf(room);
  if (!id || !room.outcome) return null;
  const counts = countsForChallenge(room);
  const results = ownResults(id, room.outcome, draw);
  const mounted = (/** @type {HTMLElement} */ heading) => heading.focus();
  return h(
    "div.results.of-challenge",
    null,
    h("h2", { tabindex: -1, mounted }, challengeHeadline(id, room.outcome, counts)),
    results && h("section.comparison.paper", null, results),
    verdictCard(state),
    h(
      "div.results-actions",
      null,
      h(
        "div.page-actions",
        null,
        (counts && sendButton(attemptAt(id), open, draw)) || h("a.button", { href: href("/challenge") }, say("Your challenges")),
        h("a.button", { href: href("/") }, say("Another game")),
      ),
    ),
  );
}
