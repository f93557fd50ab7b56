// My games: what has been done at each game on this device, and what to do next.

import { emblem } from "../../families/emblem.js";
import { h, render } from "../../lib/dom.js";
import { plural, say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { href } from "../../lib/platform.js";
import { onNewDay } from "../../shared/daily/new-day.js";
import { attempts, currentRun, longestRun } from "../../shared/saved/attempts.js";
import { totalsOf } from "../../shared/saved/counting.js";
import { clearHistory, loadHistory } from "../../shared/saved/history.js";
import { puzzleCounts } from "../../shared/saved/puzzle-progress.js";
import { confirm } from "../../ui/confirm.js";
import { subpageMasthead } from "../../ui/masthead.js";
import { button, textButton } from "../../ui/widgets.js";
import { goalList } from "./goals.js";
import { pendingMatches, reviewPending } from "./reviews.js";
import { trend } from "./trend.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let reviewing = false;
let problem = "";
/** @type {OpenDialog} */
let dialog = null;

async function review() {
  if (reviewing) return;
  [reviewing, problem] = [true, ""];
  draw();
  await reviewPending(draw).catch((error) => (problem = error.message));
  reviewing = false;
  draw();
}

/** @param {GameInfo} game @param {MatchHistory} history */
function gameRow(game, history) {
  const own = history.matches.filter((each) => each.game === game.name);
  const { matches: played, wins } = totalsOf(game.name, history);
  const counts = [plural("{n} match", "{n} matches", played), plural("{n} win", "{n} wins", wins)];
  return h(
    "li.game",
    { key: game.name, "data-family": game.family },
    emblem(game),
    h(
      "div",
      null,
      h("h2", null, game.title),
      played > 0 && h("p.counts", null, counts.join(" · ")),
      goalList(game, own),
      trend(own),
    ),
  );
}

/** @param {string} address @param {number} figure @param {string} label @param {string | false} more */
const total = (address, figure, label, more) =>
  h(
    "a.shortcut",
    { href: href(address) },
    h("b", null, figure),
    h("span", null, label),
    more && h("small", null, more),
  );

function totals() {
  const [current, longest, { solved, firstTry }] = [currentRun(), longestRun(), puzzleCounts()];
  return h(
    "div.totals",
    null,
    longest > 0 && total("/daily", current, say("Run of days"), say("Longest run: {days}", { days: longest })),
    solved > 0 && total("/puzzles", solved, say("Puzzles solved"), say("At the first try: {n}", { n: firstTry })),
  );
}

function reviewStatus() {
  const left = pendingMatches().length;
  return h(
    "p.review-status",
    { role: "status" },
    problem
      ? [problem, " ", button(say("Try again"), review)]
      : reviewing && left > 0 && say("Reviewing your matches. Still to do: {left}", { left }),
  );
}

const whatCounts = () =>
  h(
    "details.what-counts",
    null,
    h("summary", null, say("What counts")),
    [
      say(
        "A match counts when this device sees it played to its end. One that is ended early does not, nor do deals that you set up, repeats of the day's deals, the score pad, watching, or several people on one device.",
      ),
      say(
        "“Your decisions” is what your own choices were worth, with luck and the others' mistakes taken out. It compares your last five matches with the five before, or fewer at first. A match with a hint or a take-back has no such figure, and does not count as beating the experts.",
      ),
      say("A day joins the run when you play its deals to the end at the first attempt."),
    ].map((text) => h("p", null, text)),
  );

/** @param {OpenDialog} next */
function open(next) {
  dialog = next;
  draw();
}

function askToClear() {
  const outcome = say("Your matches, challenges, run of days and puzzles' results are erased from this browser. Tables and pads stay.");
  confirm({ open }, say("Clear My games"), outcome, () => {
    clearHistory();
    draw();
  });
}

function draw() {
  const history = loadHistory();
  const isNew = !history.matches.length && !history.totalsBefore.length && !attempts().length && !puzzleCounts().solved;
  render(
    root,
    h(
      "div.home.my-games",
      null,
      subpageMasthead(say("My games"), say("Kept on this device, with no account.")),
      h(
        "main",
        null,
        h("ul.played-games", null, page.games.map((game) => gameRow(game, history))),
        reviewStatus(),
        totals(),
        whatCounts(),
        h(
          "p.text-links",
          null,
          h("a", { href: href("/challenge") }, say("Challenges")),
          h("a", { href: href("/backup") }, say("Backup")),
          !isNew && textButton(say("Clear My games"), askToClear),
        ),
      ),
    ),
    dialog?.(),
  );
}

addEventListener("storage", draw);
onNewDay(draw);
addEventListener("pageshow", ({ persisted }) => persisted && review());
review();
