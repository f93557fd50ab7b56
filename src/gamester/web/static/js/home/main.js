// The home page: the games, and the form to join a table by code.

import { emblem } from "../art/emblem.js";
import { h, render } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { needsServer } from "../lib/needs-server.js";
import { gameByName, page } from "../lib/page.js";
import { href, isStaticSite, navigate } from "../lib/platform.js";
import { knownTables } from "../lib/storage.js";
import { fieldValue, form, languageLink, verbatim } from "../lib/widgets.js";
import { newTableDialog } from "./new-table.js";

const LATEST_TABLES = 5;
const RECENT_TABLE_MS = 12 * 3600 * 1000;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {(() => Child) | null} */
let dialog = null;

function draw() {
  render(
    root,
    h(
      "div.home",
      null,
      h(
        "header.masthead",
        null,
        languageLink(),
        h("h1", null, "Gamester"),
        h(
          "p",
          null,
          say("Seven forgotten card games, for a room full of friends or a quiet hour with bots."),
        ),
      ),
      h(
        "main",
        null,
        page.problem && h("p.paper.notice", { role: "alert" }, page.problem),
        h("div.join-options", null, !isStaticSite && codeForm(), resumeLink()),
        h("ul.games", null, page.games.map(tile)),
        h(
          "p.more-links",
          null,
          h("a.button", { href: href("/puzzles") }, say("Puzzles")),
          h("a.button", { href: href("/pad") }, say("Score pad")),
          h("a.button", { href: href("/study") }, say("The study")),
          h("a.button", { href: href("/replay") }, say("Replay a record")),
        ),
        earlierTables(),
      ),
      h(
        "footer",
        null,
        say("No accounts, no money: chips are only a score."),
        isStaticSite && needsServer(),
        isStaticSite && h("p", null, h("a", { href: href("/backup") }, say("Offline and backup"))),
      ),
    ),
    dialog?.(),
  );
}

function closeDialog() {
  dialog = null;
  draw();
}

/** @param {GameInfo} game */
function tile(game) {
  const open = () => {
    dialog = newTableDialog(game, draw, closeDialog);
    draw();
  };
  return h(
    "li.game",
    { key: game.name, "data-family": game.family },
    emblem(game),
    h(
      "div",
      null,
      h(
        "h2",
        null,
        h(
          "button",
          { type: "button", onclick: open, "aria-haspopup": "dialog", "data-game": game.name },
          game.title,
        ),
      ),
      h("p", null, game.line),
      h(
        "p.facts",
        null,
        say("Players: {fewest}–{most} · about 10 minutes", {
          fewest: game.fewest,
          most: game.most,
        }),
      ),
      h(
        "p.links",
        null,
        h(
          "a",
          {
            href: href(`/learn/${game.name}`),
            "aria-label": `${say("Learn")}: ${game.title}`,
          },
          say("Learn"),
        ),
        h(
          "a",
          {
            href: href(`/rules/${game.name}`),
            "aria-label": `${say("Rules")}: ${game.title}`,
          },
          say("Rules"),
        ),
      ),
    ),
  );
}

/** From a code, or any link to a table. A link may hold the key to a seat. @param {string} typed */
function tablePath(typed) {
  const linked = /.*\/(?:t|tv|replay|tables)\/([\p{L}%\d]+)/iu.exec(typed)?.[1];
  const key = /#key=[\w-]+/.exec(typed)?.[0] ?? "";
  return `/t/${linked ?? encodeURIComponent(typed.replace(/[^\p{L}\d]/gu, "") || "-")}${key}`;
}

function codeForm() {
  /** @param {HTMLFormElement} formElement */
  const join = (formElement) => navigate(tablePath(fieldValue(formElement, "code")));
  return form(
    "form.by-code",
    join,
    h(
      "label",
      null,
      h("span", null, say("Have a code?")),
      h("input", {
        name: "code",
        required: true,
        placeholder: "ABCD",
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
    ),
    h("button.button", null, say("Join")),
  );
}

function earlierTables() {
  const dates = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });
  const rows = knownTables().map(({ code, game, at }) =>
    h(
      "li",
      { key: code },
      h(
        "a",
        { href: href(`/t/${code}`) },
        h("b", null, gameByName(game).title),
        h("span", null, verbatim(code)),
        h("time", null, dates.format(at)),
      ),
      h(
        "a.replay-link",
        { href: href(`/replay/${code}`), "aria-label": `${say("Replay")}: ${code}` },
        say("Replay"),
      ),
    ),
  );
  return (
    rows.length > 0 &&
    h(
      "section.earlier",
      null,
      h("h2", null, say("Your earlier tables")),
      h("ul", null, rows.slice(0, LATEST_TABLES)),
      rows.length > LATEST_TABLES &&
        h(
          "details",
          null,
          h("summary", null, say("Older ones")),
          h("ul", null, rows.slice(LATEST_TABLES)),
        ),
    )
  );
}

function resumeLink() {
  const [latest] = knownTables();
  return (
    latest &&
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

// Back may bring this page out of the browser's cache, as it was before the table was opened.
addEventListener("pageshow", ({ persisted }) => persisted && closeDialog());
addEventListener("storage", draw);
draw();
