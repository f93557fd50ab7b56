// A kept table's standings: overall, and for each evening with its matches.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { formatList, formatSigned, say } from "../lib/i18n.js";
import { gameByName, page } from "../lib/page.js";
import { href } from "../lib/platform.js";
import { button, dialog, field, select, verbatim } from "../lib/widgets.js";
import { scoreTable } from "./score-table.js";

const DAY = new Intl.DateTimeFormat(page.language, { dateStyle: "medium" });
const DAY_AND_TIME = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });
const TIME = new Intl.DateTimeFormat(page.language, { timeStyle: "short" });

/** With the last evening. @type {Standings | null} */
let latest = null;
/** The number of finished matches for which `latest` was asked. */
let askedAt = 0;
let requests = 0;

/** Once for each finished match; after a failure, with the next state. @param {Room} room @param {string | undefined} token @param {() => void} redraw */
export async function refreshStandings({ code, name, finished }, token, redraw) {
  if (!name || finished === askedAt) return;
  askedAt = finished;
  const standings = await send(`/ui/tables/${code}/standings`, { token }).catch(() => null);
  if (finished !== askedAt) return;
  if (standings) latest = standings;
  else askedAt = 0;
  redraw();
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

/** @param {Room} room */
export const overallTable = ({ name }) =>
  name && latest && totalsTable(say("All evenings"), latest.overall);

/** For the lobby. @param {TableContext} context */
export function standingsPanel(context) {
  const { room } = context.state;
  if (!room.name || !latest?.evening) return null;
  const { index, totals } = latest.evening;
  return h(
    "section.club-standings.paper.panel",
    null,
    overallTable(room),
    index > 0 && totalsTable(DAY.format(latest.evenings[index] * 1000), totals),
    standingsButton(context),
  );
}

/** @param {TableContext} context */
export const standingsButton = (context) =>
  context.state.room.name &&
  button(say("Standings and replays"), () => showEvening(context, null), {
    "aria-haspopup": "dialog",
  });

/**
 * @param {TableContext} context
 * @param {number | null} index of the evening, or none to open the dialog at the last
 * @param {FinishedClubMatch[]} shown its matches so far, to which earlier ones are added
 */
async function showEvening({ get, open }, index, shown = []) {
  const request = ++requests;
  /** @type {Standings | undefined} */
  const standings = await get(
    index === null ? "standings" : `standings?evening=${index}&skip=${shown.length}`,
  );
  const closed = index !== null && !document.querySelector("dialog .club-evening");
  if (!standings || request !== requests || closed) return;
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
