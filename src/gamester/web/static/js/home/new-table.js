// The sheet that opens a table: at once against bots, or as a lobby for friends.

import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { recall, remember, rememberTable } from "../lib/storage.js";
import { page } from "../lib/page.js";
import { botKinds, paceField, rulesForm, summaryOf } from "../lib/rules-form.js";
import { toast } from "../lib/toast.js";
import { button, entered, field, form, nameInput, select, sheet } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";

const MOST_BOTS = 11;

/**
 * @param {GameCard} game
 * @param {() => void} redraw
 * @param {() => void} close
 * @param {{reading?: string, options?: Wishes["options"], players?: number}} [first] opening wishes
 * @returns {() => Child}
 */
export function newTableSheet(game, redraw, close, first = {}) {
  const { reading = game.readings[0].name, options = {}, players = game.usual } = first;
  const wishes = { reading, options, party: true, pace: "relaxed" };
  const bots = { count: Math.min(MOST_BOTS, players - 1), kind: "casual" };
  let opening = false;

  /** @param {object} target @returns {(changes: object) => void} */
  const amend = (target) => (changes) => {
    Object.assign(target, changes);
    redraw();
  };

  /** @param {object} request */
  async function open(request) {
    if (opening) return;
    opening = true;
    try {
      const { code, token } = await send("/ui/tables", {
        body: { game: game.name, ...wishes, ...request },
      });
      rememberTable(code, token, game.name);
      addEventListener("pageshow", () => (opening = false)); // on coming back to this page
      location.assign(`${page.prefix}/t/${code}`);
    } catch (refusal) {
      opening = false;
      toast(/** @type {Error} */ (refusal).message);
    }
  }

  /** @param {HTMLFormElement} filled */
  function invite(filled) {
    const name = entered(filled, "name");
    remember("name", name);
    open({ name });
  }

  /** @param {any} event */
  function playBots(event) {
    const name = entered(event.target.closest("dialog").querySelector("form"), "name");
    if (name) remember("name", name);
    open({ name: name || say("Guest"), bots: Array(bots.count).fill(bots.kind), start: true });
  }

  const counts = Array.from({ length: Math.min(MOST_BOTS, game.most - 1) }, (_, n) => n + 1)
    .filter((count) => count + 1 >= game.fewest)
    .map((value) => ({ value, label: String(value) }));

  return () =>
    sheet(
      game.title,
      close,
      h("p.summary", null, prose(summaryOf(game, wishes.reading))),
      h(
        "button.button.main.wide",
        { type: "button", onclick: playBots, autofocus: true },
        say("Play against bots"),
      ),
      h("h3.divider", null, say("or with friends")),
      form(
        "form.with-friends",
        invite,
        field(say("Your name"), nameInput(recall("name") ?? "")),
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
            select(counts, bots.count, (count) => amend(bots)({ count })),
          ),
          field(
            say("Their skill"),
            select(botKinds(), bots.kind, (kind) => amend(bots)({ kind })),
          ),
        ),
        paceField(wishes.pace, (pace) => amend(wishes)({ pace })),
        rulesForm(game, wishes, amend(wishes)),
      ),
    );
}
