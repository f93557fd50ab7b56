// The page of the day's deals: start them, go back to them, or see how they went. #DATE shows a past day.

import { h, render } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { currentAddress, href, onHashChange } from "../../lib/platform.js";
import { loadValue } from "../../lib/storage.js";
import { comparison } from "../../shared/daily/comparison.js";
import { matchSheet, offerToGoOn, offerToPlay, waiting } from "../../shared/daily/match-sheet.js";
import { onNewDay } from "../../shared/daily/new-day.js";
import { goToNewTable, openTable, requestTable } from "../../shared/new-table/open-table.js";
import { attemptOn, currentRun, daysInARow, formatDay, today } from "../../shared/saved/attempts.js";
import { refreshAttempt, startFirstAttempt } from "../../shared/saved/first-attempt.js";
import { homeScreenOffer } from "../../shared/saved/home-screen-offer.js";
import { scoreText } from "../../shared/saved/outcome.js";
import { subpageMasthead } from "../../ui/masthead.js";
import { button } from "../../ui/widgets.js";

const PATH = "/ui/daily";
const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let day = "";
/** `earlier` has the games of the days before, by day. @type {ShortMatch & {earlier: Record<string, string>} | undefined} */
let match;
let problem = "";
let tableIsGone = false;

function wantedDay() {
  const named = /^#(\d{4}-\d\d-\d\d)$/.exec(currentAddress().hash)?.[1];
  return named && named < today() ? named : today();
}

async function load() {
  const asked = wantedDay();
  if (asked !== day) [day, match, tableIsGone] = [asked, undefined, false];
  problem = "";
  draw();
  try {
    const found = await send(`${PATH}?day=${asked}`);
    if (asked === day) match = found;
  } catch (error) {
    if (asked === day) problem = /** @type {Error} */ (error).message;
  }
  draw();
  const isGone = await refreshAttempt(`day:${asked}`);
  if (asked === day) tableIsGone = isGone;
  draw();
}

const request = () => ({ day, name: loadValue("name") || say("Guest") });

function playToday() {
  if (day !== today()) return load();
  const body = request();
  return goToNewTable(() => startFirstAttempt(`day:${day}`, { day }, () => requestTable(PATH, body)));
}

const playUnscored = () => openTable(async () => ({ ...request(), scored: false }), "", PATH);

/** @param {ShortMatch} shown */
function stage(shown) {
  const [attempt, isToday] = [attemptOn(day), day === today()];
  if (!attempt) {
    return isToday
      ? offerToPlay(shown, say("Play today's deals"), playToday, say("Your first attempt counts. There are no hints, and no taking back."))
      : offerToPlay(shown, say("Play these deals"), playUnscored, say("A past day is not scored, and adds nothing to your run."));
  }
  const { code, outcome } = attempt;
  if (!outcome && !tableIsGone) return offerToGoOn(code, isToday ? say("Go on with today's deals") : say("Go on with these deals"));
  return [
    outcome ? comparison(attempt, outcome, draw) : h("p", null, say("The table of your first attempt is gone.")),
    !tableIsGone && h("a.button", { href: href(`/replay/${code}/1`) }, say("Replay and review")),
    button(say("Play again, unscored"), playUnscored),
  ];
}

/** @param {[string, string]} entry */
function dayLink([earlier, game]) {
  const outcome = attemptOn(earlier)?.outcome;
  return h(
    "li",
    { key: earlier },
    h(
      "a",
      { href: href(`/daily#${earlier}`) },
      h("b", null, gameByName(game).title),
      h("span", null, formatDay(earlier)),
      outcome && h("small", null, outcome.closed ? say("Ended early") : scoreText(outcome)),
    ),
  );
}

function draw() {
  const [current, isPast] = [currentRun(), day !== today()];
  const earlier = Object.entries(match?.earlier ?? {});
  render(
    root,
    h(
      "div.home.short-match",
      null,
      subpageMasthead(say("The day's deals"), say("One short match, on the same cards for everyone."), currentAddress().hash),
      h(
        "main",
        null,
        homeScreenOffer(draw),
        match ? matchSheet(match.game, formatDay(day), stage(match)) : waiting(problem, load),
        h(
          "p.text-links",
          null,
          isPast
            ? h("a", { href: href(`/daily#today`) }, say("Today's deals"))
            : current > 0 && !attemptOn(day)?.outcome && h("b", null, daysInARow(current)),
          h("a", { href: href("/my-games") }, say("My games")),
          h("a", { href: href("/challenge") }, say("Challenges")),
        ),
        earlier.length > 0 &&
          h(
            "details.earlier",
            { key: day, open: isPast },
            h("summary", null, say("Earlier days")),
            h("ul", null, earlier.map(dayLink)),
          ),
      ),
    ),
  );
}

addEventListener("pageshow", ({ persisted }) => persisted && load());
addEventListener("storage", draw);
onHashChange(() => {
  scrollTo(0, 0);
  load();
});
onNewDay(load);
load();
