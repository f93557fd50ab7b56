// The dialog that creates a table: started at once against bots, or as a lobby for friends.

import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { botKinds, paceField, rulesForm, summaryOf } from "../lib/rules-form.js";
import { loadValue, rememberTable, saveValue } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { button, dialog, field, fieldValue, form, nameInput, select } from "../lib/widgets.js";

const MAX_BOTS = 11;

/**
 * @param {GameInfo} game
 * @param {() => void} redraw
 * @param {() => void} close
 * @param {{reading?: string, options?: MatchSettings["options"], players?: number}} [initial] what the form starts with
 * @returns {() => Child}
 */
export function newTableDialog(game, redraw, close, initial = {}) {
  const { reading = game.readings[0].name, options = {}, players = game.usual } = initial;
  const settings = { reading, options, party: true, pace: "relaxed" };
  const bots = { count: Math.min(MAX_BOTS, players - 1), kind: "casual" };
  let opening = false;

  /** @param {object} target @returns {(changes: object) => void} */
  const updater = (target) => (changes) => {
    Object.assign(target, changes);
    redraw();
  };

  /** @param {object} request */
  async function open(request) {
    if (opening) return;
    opening = true;
    try {
      const { code, token } = await send("/ui/tables", {
        body: { game: game.name, ...settings, ...request },
      });
      rememberTable(code, token, game.name);
      addEventListener("pageshow", () => (opening = false)); // on coming back to this page
      location.assign(`${page.prefix}/t/${code}`);
    } catch (error) {
      opening = false;
      toast(/** @type {Error} */ (error).message);
    }
  }

  /** @param {HTMLFormElement} formElement */
  function invite(formElement) {
    const name = fieldValue(formElement, "name");
    saveValue("name", name);
    open({ name });
  }

  /** @param {any} event */
  function playBots(event) {
    const name = fieldValue(event.target.closest("dialog").querySelector("form"), "name");
    if (name) saveValue("name", name);
    open({ name: name || say("Guest"), bots: Array(bots.count).fill(bots.kind), start: true });
  }

  const counts = Array.from({ length: Math.min(MAX_BOTS, game.most - 1) }, (_, n) => n + 1)
    .filter((count) => count + 1 >= game.fewest)
    .map((value) => ({ value, label: String(value) }));

  return () =>
    dialog(
      game.title,
      close,
      h("p.summary", null, richText(summaryOf(game, settings.reading))),
      h(
        "button.button.main.wide",
        { type: "button", onclick: playBots, autofocus: true },
        say("Play against bots"),
      ),
      h("h3.divider", null, say("or with friends")),
      form(
        "form.with-friends",
        invite,
        field(say("Your name"), nameInput(loadValue("name") ?? "")),
        h("button.button", null, say("Invite friends")),
      ),
      button(say("Make this screen the table's TV"), () => open({}), { classes: { wide: true } }),
      h(
        "details",
        null,
        h("summary", null, say("Rules, length and bots")),
        h(
          "div.pair",
          null,
          field(
            say("Bots to play against"),
            select(counts, bots.count, (count) => updater(bots)({ count })),
          ),
          field(
            say("Their skill"),
            select(botKinds(), bots.kind, (kind) => updater(bots)({ kind })),
          ),
        ),
        paceField(settings.pace, (pace) => updater(settings)({ pace })),
        rulesForm(game, settings, updater(settings)),
      ),
    );
}
