// The tables that this device has been at.

import { h } from "../../lib/dom.js";
import { formatList, say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { capabilities, href } from "../../lib/platform.js";
import { isOutcome } from "../../lib/store/keys.js";
import { toast } from "../../lib/toast.js";
import { today } from "../../shared/saved/attempts.js";
import { deleteTable, isMaker } from "../../shared/saved/delete-table.js";
import {
  forgetTable,
  knownTables,
  LATEST_TABLES,
  latestTables,
  summaryAt,
} from "../../shared/saved/known-tables.js";
import { checkListed } from "../../shared/saved/missing-tables.js";
import { resultText } from "../../shared/saved/outcome.js";
import { confirm } from "../../ui/confirm.js";
import { DATES, dateAndTime, RecentList } from "../../ui/recent-list.js";
import { textButton, verbatim } from "../../ui/widgets.js";

const RECENT_TABLE_MS = 12 * 3600 * 1000;

/** As this device last saw it. @param {TableSummary} summary */
function progress({ status, deal, outcome }) {
  if (status === "lobby") return say("In the lobby");
  if (status === "playing") return say("Left at deal {number}", { number: deal });
  if (!isOutcome(outcome)) return say("Finished");
  if (outcome.closed) return say("Ended early");
  const score = resultText(outcome);
  return outcome.won ? say("Won, {score}", { score }) : say("Finished, {score}", { score });
}

/** @param {TableSummary} summary */
function company({ day, challenge, others, status }) {
  if (day) return say("The day's deals");
  if (challenge) return say("A challenge");
  if (Array.isArray(others) && others.length) {
    return say("With: {names}", { names: formatList(others.map(String)) });
  }
  return status !== "lobby" && say("Against bots");
}

/** @typedef {KnownTable & {summary?: TableSummary}} ListedTable */

/** @param {boolean} kept @returns {(most: number) => ListedTable[]} */
const loader = (kept) => (most) =>
  (kept || most <= LATEST_TABLES ? latestTables() : knownTables())
    .filter(({ title }) => Boolean(title) === kept)
    .slice(0, most + 1)
    .map((table) => ({ ...table, summary: summaryAt(table.code) }));

/** @param {() => void} redraw @param {(dialog: OpenDialog) => void} open */
export function createTableLists(redraw, open) {
  const [kept, others] = [true, false].map((each) => new RecentList(LATEST_TABLES, loader(each), redraw));

  function reload() {
    kept.reload();
    others.reload();
    redraw();
  }

  /** @param {ListedTable} table */
  function askToDelete(table) {
    const { code } = table;
    const outcome = capabilities.otherDevices
      ? say("Table {code} and its matches are erased, for everyone. This cannot be undone.", { code })
      : say("{table}: this table and its matches are erased. This cannot be undone.", { table: nameOf(table) });
    confirm({ open }, say("Delete this table"), outcome, () =>
      deleteTable(code).then(reload, ({ message }) => toast(message)),
    );
  }

  /** @param {string} code */
  function askToForget(code) {
    const outcome = say("This browser loses your place at table {code}. The table stays for the others.", { code });
    confirm({ open }, say("Forget this table"), outcome, () => {
      forgetTable(code);
      reload();
    });
  }

  /** The static site has no other way to a table, so there it can only be deleted. @param {ListedTable} table */
  const removalButtons = (table) => [
    capabilities.remoteTables && textButton(say("Forget"), () => askToForget(table.code), labelled(say("Forget"), table)),
    !table.title && isMaker(table.code) && textButton(say("Delete"), () => askToDelete(table), labelled(say("Delete"), table)),
  ];

  /** @param {ListedTable} table @param {boolean} isEditing */
  const row = (table, isEditing) =>
    h("li", { key: table.code }, tableLink(table), isEditing ? removalButtons(table) : replayLink(table));

  return {
    reload,
    dropMissing: () => checkListed([...kept.shown, ...others.shown], reload),
    draw: () => [
      kept.draw("section.earlier", say("Your kept tables"), row),
      others.draw("section.earlier", say("Your earlier tables"), row),
    ],
    resumeLink: () => resumeLink([...kept.shown, ...others.shown].sort((a, b) => b.at - a.at)[0]),
  };
}

/** A code means something only where other devices can join. @param {ListedTable} table */
const nameOf = ({ code, game, at }) => (capabilities.otherDevices ? code : `${gameByName(game).title}, ${DATES.format(at)}`);

/** @param {string} action @param {ListedTable} table */
const labelled = (action, table) => ({ "aria-label": `${action}: ${nameOf(table)}` });

/** @param {ListedTable} table */
const tableLink = ({ code, game, at, title, summary }) =>
  h(
    "a",
    { href: href(`/t/${code}`) },
    h("b", null, title ? verbatim(title) : gameByName(game).title),
    summary && h("span", null, progress(summary)),
    h("small", null, summary && company(summary) && [company(summary), " · "], dateAndTime(at), capabilities.otherDevices && [" · ", verbatim(code)]),
  );

/** The match that the row tells of, or else the last of its game. A kept table's row names no game. @param {ListedTable} table */
function replayLink(table) {
  const { code, game, title, summary } = table;
  const which = summary?.status === "over" ? `/${summary.match}` : title ? "" : `?game=${game}`;
  return h("a.replay-link", { href: href(`/replay/${code}${which}`), ...labelled(say("Replay"), table) }, say("Replay"));
}

/** Today's deals have a link of their own. @param {ListedTable | undefined} latest */
function resumeLink(latest) {
  return (
    latest &&
    latest.summary?.day !== today() &&
    Date.now() - latest.at < RECENT_TABLE_MS &&
    h(
      "a.button.main",
      { href: href(`/t/${latest.code}`) },
      capabilities.otherDevices
        ? say("Back to {game}, table {code}", { game: gameByName(latest.game).title, code: latest.code })
        : say("Back to {game}", { game: gameByName(latest.game).title }),
    )
  );
}
