// A kept table's standings: overall, and for each evening with its matches.

import { icon } from "../../../art/icons.js";
import { h } from "../../../lib/dom.js";
import { formatList, formatSigned, say } from "../../../lib/i18n.js";
import { gameByName, page } from "../../../lib/page.js";
import { href } from "../../../lib/platform.js";
import { button, dialog, field, select, verbatim } from "../../../ui/widgets.js";
import { scoreTable } from "../common/score-table.js";
import { draw } from "../core/draw.js";
import { request } from "../core/requests.js";
import { table } from "../core/state.js";

const DAY = new Intl.DateTimeFormat(page.language, { dateStyle: "medium" });
const DAY_AND_TIME = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });
const TIME = new Intl.DateTimeFormat(page.language, { timeStyle: "short" });

const { club } = table;

/** Once for each finished match; after a failure, with the next state. @param {Room} room */
export async function refreshStandings({ finished }) {
  if (finished === club.askedAt) return;
  club.askedAt = finished;
  const standings = await request("standings").catch(() => null);
  if (finished !== club.askedAt) return;
  if (standings) club.standings = standings;
  else club.askedAt = 0;
  draw();
}

/** @param {string} caption @param {StandingsRow[]} rows */
const totalsTable = (caption, rows) =>
  scoreTable(
    caption,
    [say("Player"), say("Matches"), say("Wins"), say("Chips")],
    rows.map(({ name, matches, wins, chips }) => ({
      name: verbatim(name),
      figures: [matches, wins, formatSigned(chips)],
    })),
  );

export const resultsPanel = () =>
  club.standings &&
  h("section.overall.paper.panel", null, totalsTable(say("All evenings"), club.standings.overall));

/** @param {TableContext} context */
export function lobbyPanel(context) {
  const latest = club.standings;
  if (!latest?.evening) return null;
  const { index, totals } = latest.evening;
  return h(
    "section.club-standings.paper.panel",
    null,
    totalsTable(say("All evenings"), latest.overall),
    index > 0 && totalsTable(DAY.format(latest.evenings[index] * 1000), totals),
    standingsButton(context),
  );
}

/** @param {TableContext} context */
export const standingsButton = (context) =>
  button(say("Standings and replays"), () => showEvening(context, null), {
    "aria-haspopup": "dialog",
  });

/**
 * @param {TableContext} context
 * @param {number | null} index of the evening, or none to open the dialog at the last
 * @param {FinishedClubMatch[]} shown its matches so far, to which earlier ones are added
 */
async function showEvening({ get, open }, index, shown = []) {
  const asked = ++club.eveningRequests;
  /** @type {Standings | undefined} */
  const standings = await get(
    index === null ? "standings" : `standings?evening=${index}&skip=${shown.length}`,
  );
  const closed = index !== null && !document.querySelector("dialog .club-evening");
  if (!standings || asked !== club.eveningRequests || closed) return;
  if (standings.evening) {
    const last = shown.at(-1)?.number ?? Infinity; // one that has just ended shifts the rest
    const earlier = standings.evening.matches.filter(({ number }) => number < last);
    standings.evening.matches = [...shown, ...earlier];
  }
  let chosen = standings.evening?.index ?? 0;
  open((context) => {
    /** @param {number} next */
    const choose = (next) => showEvening(context, (chosen = next));
    return standingsDialog(context, standings, chosen, choose);
  });
}

/** @param {TableContext} context @param {Standings} standings @param {number} chosen @param {(index: number) => void} choose */
function standingsDialog(context, { overall, evenings, evening, gap_hours }, chosen, choose) {
  const choices = evenings.map((at, value) => ({ value, label: DAY_AND_TIME.format(at * 1000) }));
  return dialog(
    say("Standings"),
    () => context.open(null),
    evening
      ? [
          totalsTable(say("All evenings"), overall),
          h(
            "div.club-evening",
            null,
            field(say("Evening"), select(choices.reverse(), chosen, choose)),
            totalsTable(DAY.format(evenings[evening.index] * 1000), evening.totals),
            h(
              "ul.club-matches",
              null,
              evening.matches.map((match) => matchRow(context.state.room, match)),
            ),
            evening.more &&
              button(say("Earlier matches"), () => showEvening(context, evening.index, evening.matches)),
          ),
        ]
      : h("p", null, say("No match has been finished here yet.")),
    h(
      "p.about",
      null,
      say(
        "An evening goes on, past midnight too, until no match has started for {hours} hours. Prepared deals do not count.",
        { hours: gap_hours },
      ),
    ),
  );
}

/** A replay opens in a tab of its own, so that the table does not count its reader as away. @param {Room} room @param {FinishedClubMatch} match */
function matchRow({ code }, { number, game, started_at, winners }) {
  const title = `${TIME.format(started_at * 1000)} · ${gameByName(game).title}`;
  return h(
    "li",
    { key: number },
    h("span", null, h("b", null, title), h("span.player-cell", null, icon("crown"), verbatim(formatList(winners)))),
    h(
      "a.button",
      { href: href(`/replay/${code}/${number}`), target: "_blank", "aria-label": `${say("Replay")}: ${title}` },
      say("Replay"),
    ),
  );
}
