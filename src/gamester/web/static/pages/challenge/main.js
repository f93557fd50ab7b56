// A challenge: take it up, go back to it, or see its results. The hash has a link's code, or an id of this device's.

import { h, render } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { currentAddress, href, onHashChange } from "../../lib/platform.js";
import { challengeHeadline, isolated, ownResults, resultsTable } from "../../shared/challenge/results.js";
import { sendButton } from "../../shared/challenge/send-dialog.js";
import { matchSheet, offerToGoOn, offerToPlay, waiting } from "../../shared/daily/match-sheet.js";
import { playChallenge, playNewChallenge, repeatChallenge } from "../../shared/new-table/challenge-table.js";
import { attemptAt, saveResults } from "../../shared/saved/challenges.js";
import { refreshAttempt } from "../../shared/saved/first-attempt.js";
import { subpageMasthead } from "../../ui/masthead.js";
import { button, mainButton, textButton } from "../../ui/widgets.js";
import { challengeList, OWN_HASH, pasteSheet } from "./list.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/**
 * `revealed`: someone who played in another browser has asked for the results.
 * @type {{hash: string, id?: string, link?: ChallengeLink, error?: import("../../lib/http.js").RequestError, tableIsGone?: boolean, revealed?: boolean}}
 */
let shown = { hash: "" };
/** @type {OpenDialog} */
let dialog = null;

/** @param {OpenDialog} next */
function open(next) {
  dialog = next;
  draw();
}

async function load() {
  const { hash } = currentAddress();
  /** @type {typeof shown} */
  const loading = (shown = { hash });
  if (hash.startsWith(OWN_HASH)) loading.id = hash.slice(OWN_HASH.length);
  open(null);
  if (hash && loading.id === undefined) {
    try {
      /** @type {ChallengeLink} */
      const link = await send("/ui/challenge/unpack", { body: { code: hash.slice(1) } });
      Object.assign(loading, { link, id: link.id });
      if (attemptAt(link.id)) saveResults(link);
    } catch (error) {
      loading.error = /** @type {typeof shown.error} */ (error);
    }
    draw();
  }
  if (loading.id) loading.tableIsGone = await refreshAttempt(`challenge:${loading.id}`);
  draw();
}

/** @param {ChallengeLink} link */
function invitation(link) {
  const [sender, answered] = link.results;
  const names = { name: isolated(sender.name), other: isolated(answered?.name ?? "") };
  const accept = () => {
    saveResults(link);
    playChallenge(link.id, sender.player);
  };
  if (shown.revealed) return h("div.comparison", null, resultsTable(link.id, link.results, draw));
  const terms = say("You get the same cards, seat and bots. Your first attempt counts, and then you see both results.");
  if (!answered) return [h("p", null, h("b", null, say("{name} challenges you.", names))), offerToPlay(link, say("Take the challenge"), accept, terms)];
  const reveal = () => {
    shown.revealed = true;
    draw();
  };
  return [
    h("p", null, h("b", null, say("{name} and {other} have both played these deals.", names))),
    mainButton(say("I am one of them: show the results"), reveal),
    button(say("Play the same deals first"), accept),
  ];
}

/** @param {ChallengeAttempt} attempt */
function ownAttempt(attempt) {
  const { id, code, game, outcome, against, player } = attempt;
  if (!outcome && !shown.tableIsGone) return offerToGoOn(code, say("Go on with these deals"));
  if (!outcome) {
    const startAgain = () => playChallenge(id, against, code);
    return [h("p", null, say("The table of your first attempt is gone.")), mainButton(say("Start again"), startAgain)];
  }
  return [
    shown.link?.results[0].player === player && h("p.about", null, say("This is your own link. It is for your friend to open.")),
    h("div.comparison", null, h("p", null, h("b", null, challengeHeadline(id, outcome, true))), ownResults(id, outcome, draw)),
    sendButton(attempt, open, draw),
    button(say("A new challenge"), () => playNewChallenge(game)),
    h(
      "p.text-links",
      null,
      !shown.tableIsGone && h("a", { href: href(`/replay/${code}/1`) }, say("Replay and review")),
      textButton(say("Play again, unscored"), () => repeatChallenge(id)),
    ),
  ];
}

function content() {
  const { hash, id, link, error } = shown;
  const attempt = attemptAt(id ?? "");
  const game = attempt?.game ?? link?.game;
  if (game) {
    return [
      matchSheet(game, say("A challenge"), attempt ? ownAttempt(attempt) : link && invitation(link)),
      h("p.text-links", null, h("a", { href: href("/challenge") }, say("Your challenges"))),
    ];
  }
  const isRefused = error && ["bad_request", "too_large"].includes(error.code);
  if (hash && id === undefined && !isRefused) return waiting(error?.message ?? "", load);
  const problem = error?.message ?? (hash && say("This address opens only in the browser that played. Ask for the link from “Send the challenge”."));
  return [problem && h("p.paper.notice", { role: "alert" }, problem), pasteSheet(), challengeList()];
}

function draw() {
  const line = say("The same cards, the same seat, the same bots. Who does better?");
  render(
    root,
    h("div.home.short-match", null, subpageMasthead(say("Challenges"), line, shown.hash), h("main", null, content())),
    dialog?.(),
  );
}

addEventListener("pageshow", ({ persisted }) => persisted && load());
addEventListener("storage", draw);
onHashChange(load);
load();
