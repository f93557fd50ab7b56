// The page that starts a score pad, and lists this browser's earlier ones.

import { h } from "../../lib/dom.js";
import { send } from "../../lib/http.js";
import { formatList, say } from "../../lib/i18n.js";
import { gameByName, page } from "../../lib/page.js";
import { href, navigate, setAddress } from "../../lib/platform.js";
import { loadValue, requireStorage, saveValue } from "../../lib/storage.js";
import { playersWithin } from "../../shared/rules/rule-choice.js";
import { homeScreenOffer } from "../../shared/saved/home-screen-offer.js";
import { checkListed } from "../../shared/saved/missing-tables.js";
import { knownPads, rememberPad } from "../../shared/saved/stored-pads.js";
import { dateAndTime, RecentList } from "../../ui/recent-list.js";
import { textButton } from "../../ui/widgets.js";
import { askToDeletePad } from "./deleting.js";
import { show } from "./layout.js";
import { SetupForm } from "./setup-form.js";

const LATEST_PADS = 2;

/** The last names and rules that were typed here, unless a link gives the rules. @returns {PadSetup} */
function initialSetup() {
  /** @type {Partial<PadSetup>} */
  const { names = [], dealer = null, rules } = loadValue("pad-setup") ?? {};
  const chosen = page.padRules ?? rules;
  const game = gameByName(chosen?.game ?? "");
  const usual = { game: game.name, reading: game.readings[0].name, options: {} };
  const players = playersWithin(game, names.filter(Boolean).length || game.usual);
  return { names, dealer, rules: { ...(chosen?.game === game.name ? chosen : usual), players } };
}

const setup = new SetupForm(initialSetup(), () => {
  saveValue("pad-setup", setup.values);
  draw();
});

/** @param {{game: string, players: string[]}} body */
async function start(body) {
  requireStorage();
  const { code, token } = await send("/ui/pads", { body });
  rememberPad(code, { token, game: body.game, players: body.players });
  navigate(`/t/${code}`);
  // The form stays busy while the next page loads, and until Back returns to this one.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

const pads = new RecentList(LATEST_PADS, knownPads, draw);
/** @type {OpenDialog} */
let dialog = null;

/** @param {OpenDialog} next */
function open(next) {
  dialog = next;
  draw();
}

/** @param {import("../../shared/saved/stored-pads.js").KnownPad} pad @param {boolean} isEditing */
const padRow = ({ code, game, players, at }, isEditing) =>
  h(
    "li",
    { key: code },
    h(
      "a",
      { href: href(`/t/${code}`) },
      h("b", null, gameByName(game).title),
      dateAndTime(at),
      h("span", { translate: "no" }, formatList(players)),
    ),
    isEditing &&
      textButton(say("Delete"), () => askToDeletePad(code, open, reload), { "aria-label": `${say("Delete")}: ${code}` }),
  );

function reload() {
  pads.reload();
  draw();
}

function draw() {
  show(
    say("Score pad"),
    say("For a game with real cards"),
    h(
      "main.pad",
      null,
      page.problem && h("p.paper.notice", { role: "alert" }, page.problem),
      homeScreenOffer(draw),
      pads.draw("section.panel.earlier-pads", say("Your pads"), padRow),
      h(
        "section.paper.panel",
        null,
        h("h2", null, say("A new pad")),
        h("p.about", null, say("After each deal, enter how it went. The pad works out who pays.")),
        setup.draw(say("Start the pad"), start),
      ),
    ),
    dialog?.(),
  );
}

if (page.padRules) {
  saveValue("pad-setup", setup.values);
  setAddress("/pad"); // or a reload would put the link's rules back
}
addEventListener("storage", reload);
addEventListener("pageshow", ({ persisted }) => persisted && reload());
reload();
checkListed(pads.shown, reload);
