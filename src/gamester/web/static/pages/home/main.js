// The home page: the games, and the form to join a table by code.

import { emblem } from "../../families/emblem.js";
import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { assetUrl, capabilities, currentAddress, href, navigate, setAddress } from "../../lib/platform.js";
import { onNewDay } from "../../shared/daily/new-day.js";
import { playersAndLuck } from "../../shared/new-table/game-facts.js";
import { newTableDialog } from "../../shared/new-table/new-table.js";
import { homeScreenOffer } from "../../shared/saved/home-screen-offer.js";
import { checkUnopened } from "../../shared/saved/missing-tables.js";
import { needsServer } from "../../ui/needs-server.js";
import { fieldValue, form, languageLink } from "../../ui/widgets.js";
import { shortcuts } from "./shortcuts.js";
import { createTableLists } from "./tables.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {OpenDialog} */
let dialog = null;
const tables = createTableLists(draw, open);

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
        homeScreenOffer(draw),
        h("div.join-options", null, capabilities.otherDevices && codeForm(), tables.resumeLink()),
        shortcuts(),
        h("ul.games", null, page.games.map(tile)),
        h(
          "p.text-links",
          null,
          h("a", { href: href("/pad") }, say("Score pad")),
          h("a", { href: href("/setup") }, say("Set up a deal")),
          h("a", { href: href("/study") }, say("The study")),
          h("a", { href: href("/replay") }, say("Replay a record")),
        ),
        tables.draw(),
      ),
      h(
        "footer",
        null,
        say("No accounts, no money: chips are only a score."),
        !capabilities.otherDevices && needsServer(),
        h(
          "p",
          null,
          h("a", { href: href("/backup") }, capabilities.offline ? say("Offline and backup") : say("Backup")),
          // Of Pyodide and Python, which only the static site carries.
          capabilities.offline && [" · ", h("a", { href: assetUrl("../../LICENCES.txt"), target: "_blank" }, say("Licences"))],
        ),
      ),
    ),
    dialog?.(),
  );
}

/** @param {OpenDialog} next */
function open(next) {
  dialog = next;
  draw();
}

/** @param {GameInfo} game */
function tile(game) {
  const onclick = () => open(newTableDialog(game, draw, () => open(null)));
  return h(
    "li.game",
    { key: game.name, "data-family": game.family },
    h("div.picture", null, emblem(game), game.origin && h("p.origin", null, game.origin)),
    h(
      "div",
      null,
      h(
        "h2",
        null,
        h(
          "button",
          { type: "button", onclick, "aria-haspopup": "dialog", "data-game": game.name },
          game.title,
        ),
      ),
      h("p", null, game.line),
      h("p.facts", null, playersAndLuck(game)),
      h(
        "p.links",
        null,
        game.hasLesson &&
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

/** From a code, or any link to a table or a challenge. A link may hold the key to a seat. @param {string} typed */
function tablePath(typed) {
  const challenge = /\/challenge\/?(?:\?[^#]*)?(#\w*)/.exec(typed)?.[1];
  if (challenge) return `/challenge${challenge}`;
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
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
    ),
    h("button.button", null, say("Join")),
  );
}

// Back may bring this page out of the browser's cache, as it was before the table was opened.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  dialog = null;
  tables.reload();
});
addEventListener("storage", tables.reload);
onNewDay(draw);
tables.reload();
tables.dropMissing();
checkUnopened(tables.reload);

// A static site's "Invite friends" leads to #GAME.
const invitedTo = page.games.find(({ name }) => currentAddress().hash === `#${name}`);
if (invitedTo) {
  setAddress("/");
  open(newTableDialog(invitedTo, draw, () => open(null)));
}
