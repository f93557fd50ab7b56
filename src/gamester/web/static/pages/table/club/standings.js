// A kept table's standings: overall, and for each evening with its matches.

import { icon } from "../../../art/icons.js";
import { h } from "../../../lib/dom.js";
import { formatList, formatSigned, say } from "../../../lib/i18n.js";
import { gameByName, page } from "../../../lib/page.js";
import { href } from "../../../lib/platform.js";
import { button, dialog, field, select, textButton, verbatim } from "../../../ui/widgets.js";
import { scoreTable } from "../common/score-table.js";
import { settleUpButton } from "../common/settle-up.js";
import { draw } from "../core/draw.js";
import { request } from "../core/requests.js";
import { table } from "../core/state.js";

const DAY = new Intl.DateTimeFormat(page.language, { dateStyle: "medium" });
const DAY_AND_TIME = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });
const TIME = new Intl.DateTimeFormat(page.language, { timeStyle: "short" });

const { club } = table;

/** Once for each change in them; after a failure, with the next state. @param {Room} room */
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
    rows.map(({ name, avatar, matches, wins, chips }) => ({
      name: verbatim(name),
      avatar,
      figures: [matches, wins, formatSigned(chips)],
    })),
  );

export const resultsPanel = () =>
  club.standings?.evening &&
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
    h("div.stack", null, standingsButton(context), settleUpButton(context)),
  );
}

/** @param {TableContext} context */
export const standingsButton = (context) =>
  button(say("Standings and replays"), () => openStandings(context), { "aria-haspopup": "dialog" });

/**
 * One evening with at least that many of its matches, if it has them.
 * @param {TableContext["get"]} get @param {number | null} index none for the last @param {number} wanted
 * @returns {Promise<Standings | undefined>}
 */
async function loadEvening(get, index, wanted) {
  const standings = await get(index === null ? "standings" : `standings?evening=${index}`);
  const evening = standings?.evening;
  while (evening?.more && evening.matches.length < wanted) {
    const earlier = (await get(`standings?evening=${evening.index}&skip=${evening.matches.length}`))?.evening;
    if (!earlier) return;
    const last = evening.matches.at(-1).number; // one that has just ended shifts the rest
    evening.matches.push(...earlier.matches.filter((/** @type {FinishedClubMatch} */ { number }) => number < last));
    evening.more = earlier.more;
  }
  return standings;
}

/** The dialog follows the table. @param {TableContext} context */
async function openStandings({ state, get, open }) {
  let { finished } = state.room;
  const first = await loadEvening(get, null, 0);
  if (!first) return;
  let [standings, chosen, requests] = [first, first.evening?.index ?? null, 0];

  /** @param {number | null} index @param {number} wanted matches */
  async function show(index, wanted = 0) {
    const asked = ++requests;
    chosen = index;
    const loaded = await loadEvening(get, index, wanted);
    if (asked !== requests) return;
    standings = loaded ?? standings;
    chosen = standings.evening?.index ?? null;
    draw();
  }

  open((context) => {
    if (context.state.room.finished !== finished) show(chosen, standings.evening?.matches.length);
    finished = context.state.room.finished;
    return standingsDialog(context, standings, chosen ?? 0, show);
  });
}

/** @param {TableContext} context @param {Standings} standings @param {number} chosen @param {(index: number, wanted?: number) => void} show */
function standingsDialog(context, { overall, evenings, evening, gap_hours }, chosen, show) {
  const choices = evenings.map((at, value) => ({ value, label: DAY_AND_TIME.format(at * 1000) }));
  return dialog(
    say("Standings"),
    () => context.open(null),
    evening
      ? [
          totalsTable(say("All evenings"), overall),
          settleUpButton(context),
          h(
            "div.club-evening",
            null,
            field(say("Evening"), select(choices.reverse(), chosen, show)),
            totalsTable(DAY.format(evenings[evening.index] * 1000), evening.totals),
            h(
              "ul.club-matches",
              null,
              evening.matches.map((match) => matchRow(context, match)),
            ),
            evening.more &&
              button(say("Earlier matches"), () => show(evening.index, evening.matches.length + 1)),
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

/** A replay opens in a tab of its own, so that the table does not count its reader as away. @param {TableContext} context @param {FinishedClubMatch} match */
function matchRow({ state: { room, host }, post }, { number, game, started_at, winners, struck }) {
  const title = `${TIME.format(started_at * 1000)} · ${gameByName(game).title}`;
  /** @param {string} action */
  const labelled = (action) => ({ "aria-label": `${action}: ${title}` });
  const strike = struck ? say("Put back") : say("Strike out");
  return h(
    "li",
    { key: number, classes: { struck } },
    h(
      "span",
      null,
      h("b", null, title),
      struck
        ? h("span.player-cell", null, say("Not counted"))
        : h("span.player-cell", null, icon("crown"), verbatim(formatList(winners))),
    ),
    h(
      "div.match-actions",
      null,
      host &&
        textButton(strike, () => post("strike", { match: number, struck: !struck }), { key: strike, ...labelled(strike) }),
      h("a.button", { href: href(`/replay/${room.code}/${number}`), target: "_blank", ...labelled(say("Replay")) }, say("Replay")),
    ),
  );
}
