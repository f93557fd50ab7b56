// The page with no challenge open: this device's challenges, and a field for a link from another site.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { href, navigate } from "../../lib/platform.js";
import { store } from "../../lib/storage.js";
import { verdict } from "../../shared/challenge/results.js";
import { rivalsAt } from "../../shared/saved/challenges.js";
import { dateAndTime } from "../../ui/recent-list.js";
import { field, fieldValue, form } from "../../ui/widgets.js";

export const OWN_HASH = "#own=";

/** @param {HTMLFormElement} formElement */
function openPasted(formElement) {
  const pasted = fieldValue(formElement, "link");
  navigate(`/challenge#${encodeURIComponent(/#(\w*)/.exec(pasted)?.[1] || pasted)}`);
}

export const pasteSheet = () =>
  form(
    "form.paper.match-sheet",
    openPasted,
    h("p", null, say("To challenge a friend, choose a game on the home page, and then “Challenge a friend”.")),
    field(
      say("Were you sent a link? Paste it here"),
      h("input", { name: "link", required: true, autocomplete: "off", autocapitalize: "none", spellcheck: "false" }),
      say("It may be from any Gamester. A whole link has a long code after its “#”."),
    ),
    h("button.button", null, say("Open the challenge")),
  );

/** @param {ChallengeAttempt} attempt */
function progress({ id, outcome }) {
  if (!outcome) return say("Go on where you left off");
  if (outcome.closed) return say("Ended early");
  const [rival] = rivalsAt(id);
  return rival ? verdict(outcome, rival) : say("No answer opened yet");
}

export function challengeList() {
  /** @type {ChallengeAttempt[]} */
  const attempts = store.loadAll("challenge").map(([, attempt]) => attempt);
  const rows = attempts
    .sort((a, b) => b.at - a.at)
    .map((attempt) =>
      h(
        "li",
        { key: attempt.id },
        h(
          "a",
          { href: href(`/challenge${OWN_HASH}${attempt.id}`) },
          h("b", null, gameByName(attempt.game).title),
          h("span", null, progress(attempt)),
          h("small", null, dateAndTime(attempt.at)),
        ),
      ),
    );
  return rows.length > 0 && h("section.earlier", null, h("h2", null, say("Your challenges")), h("ul", null, rows));
}
