// The page of the day's deals: start them, go back to them, or see how they went.

import { emblem } from "../../families/emblem.js";
import { h, render } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { plural, say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { href, navigate } from "../../lib/platform.js";
import { loadValue, requireStorage } from "../../lib/storage.js";
import { firstClaim } from "../../lib/store/first-claim.js";
import { toast } from "../../lib/toast.js";
import { comparison } from "../../shared/daily/comparison.js";
import { onNewDay } from "../../shared/daily/new-day.js";
import {
  attemptOn,
  currentRun,
  daysInARow,
  formatDay,
  saveAttempt,
  today,
} from "../../shared/saved/attempts.js";
import { requestDeletion } from "../../shared/saved/delete-table.js";
import { homeScreenOffer } from "../../shared/saved/home-screen-offer.js";
import { knownTable, rememberTable, tokenFor } from "../../shared/saved/known-tables.js";
import { subpageMasthead } from "../../ui/masthead.js";
import { button, mainButton } from "../../ui/widgets.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let day = "";
/** @type {{game: string, players: number, deals: number} | undefined} */
let match;
let problem = "";
let tableIsGone = false;
let opening = false;

async function load() {
  const asked = today();
  if (asked !== day) [day, match, tableIsGone] = [asked, undefined, false];
  problem = "";
  draw();
  try {
    const found = await send(`/ui/daily?day=${asked}`);
    if (asked === day) match = found;
  } catch (error) {
    problem = /** @type {Error} */ (error).message;
  }
  draw();
  await checkTable(attemptOn(asked));
  draw();
}

/** The match may have ended unseen, or the table expired. @param {DailyAttempt | undefined} attempt */
async function checkTable(attempt) {
  if (!attempt) return;
  try {
    const token = tokenFor(attempt.code);
    const { outcome } = await send(`/ui/tables/${attempt.code}/outcome`, { token });
    if (outcome) saveAttempt({ ...attempt, outcome });
  } catch (error) {
    tableIsGone = ["not_found", "bad_token", "not_member"].includes(/** @type {import("../../lib/http.js").RequestError} */ (error).code);
  }
}

/** @param {string} started the day @returns {Promise<{code: string, token: string, game: string}>} */
function openMatch(started) {
  requireStorage();
  return send("/ui/daily", { body: { day: started, name: loadValue("name") || say("Guest") } });
}

/** @param {string} started */
async function startRepeat(started) {
  const { code, token, game } = await openMatch(started);
  rememberTable(code, token, game);
  return code;
}

/** If tabs start at once, all go to one table, and the others are deleted unseen. @param {string} started */
async function startFirstAttempt(started) {
  const [stored, lookedAt] = [attemptOn(started), Date.now()];
  if (stored) return stored.code;
  const opened = await openMatch(started);
  if (!attemptOn(started)) {
    const { code, token, game } = await firstClaim(`day:${started}`, opened, lookedAt);
    if (!knownTable(code)) rememberTable(code, token, game);
    saveAttempt({ day: started, code, game });
  }
  const { code } = attemptOn(started) ?? opened;
  if (code !== opened.code) await requestDeletion(opened.code, opened.token).catch(() => {}); // nobody can reach it
  return code;
}

/** @param {{repeat: boolean}} how */
async function play({ repeat }) {
  if (opening) return;
  if (day !== today()) return load();
  opening = true;
  try {
    navigate(`/t/${repeat ? await startRepeat(day) : await startFirstAttempt(day)}`);
  } catch (error) {
    opening = false;
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {DailyAttempt | undefined} attempt */
function stage(attempt) {
  if (!attempt) {
    return [
      mainButton(say("Play today's deals"), () => play({ repeat: false })),
      h("p.about", null, say("Your first attempt counts. There are no hints, and no taking back.")),
    ];
  }
  const { code, outcome } = attempt;
  if (!outcome && !tableIsGone) {
    return [
      h("a.button.main", { href: href(`/t/${code}`) }, say("Go on with today's deals")),
      h("p.about", null, say("Your attempt is waiting where you left it.")),
    ];
  }
  return [
    outcome
      ? comparison(attempt, outcome, draw)
      : h("p", null, say("The table of your first attempt is gone.")),
    !tableIsGone && h("a.button", { href: href(`/replay/${code}/1`) }, say("Replay and review")),
    button(say("Play again, unscored"), () => play({ repeat: true })),
    h("p.about", null, say("New deals come at midnight.")),
  ];
}

/** @param {NonNullable<typeof match>} given */
function matchPanel({ game: name, players, deals }) {
  const game = gameByName(name);
  const attempt = attemptOn(day);
  return [
    emblem(game),
    h(
      "section.paper.sheet",
      null,
      h("p.caption", null, formatDay(day)),
      h("h2", null, game.title),
      !attempt?.outcome && [
        h("p", null, game.line),
        h(
          "p.about",
          null,
          [
            plural("{n} deal", "{n} deals", deals),
            plural("{n} bot", "{n} bots", players - 1),
            say("about 5 minutes"),
          ].join(" · "),
        ),
      ],
      stage(attempt),
      !attempt?.outcome &&
        h(
          "p.text-links",
          null,
          h("a", { href: href(`/learn/${name}`) }, say("Learn")),
          h("a", { href: href(`/rules/${name}`) }, say("Rules")),
        ),
    ),
  ];
}

function draw() {
  const current = currentRun();
  render(
    root,
    h(
      "div.home.daily",
      null,
      subpageMasthead(say("The day's deals"), say("One short match, on the same cards for everyone.")),
      h(
        "main",
        null,
        homeScreenOffer(draw),
        match
          ? matchPanel(match)
          : problem
            ? [h("p.paper.notice", { role: "alert" }, problem), button(say("Try again"), load)]
            : h("p", { role: "status" }, say("Connecting…")),
        h(
          "p.text-links",
          null,
          current > 0 && h("b", null, daysInARow(current)),
          h("a", { href: href("/my-games") }, say("My games")),
        ),
      ),
    ),
  );
}

addEventListener("pageshow", ({ persisted }) => {
  opening = false;
  if (persisted) load();
});
addEventListener("storage", draw);
onNewDay(load);
load();
