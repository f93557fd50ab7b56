// The tables that this device has been at.

import { today } from "../daily/attempts.js";
import { h } from "../lib/dom.js";
import { formatList, say } from "../lib/i18n.js";
import { knownTables, summaryAt } from "../lib/known-tables.js";
import { scoreText } from "../lib/outcome.js";
import { gameByName } from "../lib/page.js";
import { href } from "../lib/platform.js";
import { dateAndTime, recentList } from "../lib/recent-list.js";
import { isOutcome } from "../lib/store/keys.js";
import { verbatim } from "../lib/widgets.js";

const LATEST_TABLES = 5;
const RECENT_TABLE_MS = 12 * 3600 * 1000;

/** As this device last saw it. @param {TableSummary} summary */
function progress({ status, deal, outcome }) {
  if (status === "lobby") return say("In the lobby");
  if (status === "playing") return say("Left at deal {number}", { number: deal });
  if (!isOutcome(outcome)) return say("Finished");
  if (outcome.closed) return say("Ended early");
  const score = scoreText(outcome);
  return outcome.won ? say("Won, {score}", { score }) : say("Finished, {score}", { score });
}

/** @param {TableSummary} summary */
function company({ day, others, status }) {
  if (day) return say("The day's deals");
  if (Array.isArray(others) && others.length) {
    return say("With: {names}", { names: formatList(others.map(String)) });
  }
  return status !== "lobby" && say("Against bots");
}

export function earlierTables() {
  const known = knownTables();
  const [kept, others] = [known.filter(({ title }) => title), known.filter(({ title }) => !title)];
  return [tableList(say("Your kept tables"), kept), tableList(say("Your earlier tables"), others)];
}

/** @param {string} heading @param {KnownTable[]} known */
function tableList(heading, known) {
  const tables = known.map((table) => ({ ...table, summary: summaryAt(table.code) }));
  const rows = tables.map(({ code, game, at, title, summary }) =>
    h(
      "li",
      { key: code },
      h(
        "a",
        { href: href(`/t/${code}`) },
        h("b", null, title ? verbatim(title) : gameByName(game).title),
        summary && h("span", null, progress(summary)),
        h(
          "small",
          null,
          summary && company(summary) && [company(summary), " · "],
          dateAndTime(at),
          " · ",
          verbatim(code),
        ),
      ),
      h(
        "a.replay-link",
        { href: href(`/replay/${code}`), "aria-label": `${say("Replay")}: ${code}` },
        say("Replay"),
      ),
    ),
  );
  return recentList("section.earlier", heading, rows, LATEST_TABLES);
}

/** Today's deals have a link of their own. */
export function resumeLink() {
  const [latest] = knownTables();
  return (
    latest &&
    summaryAt(latest.code)?.day !== today() &&
    Date.now() - latest.at < RECENT_TABLE_MS &&
    h(
      "a.button.main",
      { href: href(`/t/${latest.code}`) },
      say("Back to {game}, table {code}", {
        game: gameByName(latest.game).title,
        code: latest.code,
      }),
    )
  );
}
