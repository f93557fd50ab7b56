// The dialog that creates a table: started at once against bots, or as a lobby for friends.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { capabilities, serverLink } from "../../lib/platform.js";
import { loadValue, saveValue } from "../../lib/storage.js";
import { needsServer } from "../../ui/needs-server.js";
import { button, dialog, field, fieldValue, form, nameInput, select } from "../../ui/widgets.js";
import { botKinds, paceField, RulesForm } from "../rules/rules-form.js";
import { shortRules } from "../short-rules/short-rules.js";
import { againstBots, bestTable } from "./against-bots.js";
import { playNewChallenge } from "./challenge-table.js";
import { openTable } from "./open-table.js";

const MAX_BOTS = 11;

/** @param {Child} control @param {string} about */
const explained = (control, about) => h("div.field", { key: about }, control, h("p.about", null, about));

/**
 * @param {GameInfo} game
 * @param {() => void} redraw
 * @param {() => void} close
 * @param {RuleChoice} [initial] what the form starts with: by default, ten minutes of the usual rules
 * @returns {() => Child}
 */
export function newTableDialog(game, redraw, close, initial = bestTable(game)) {
  const players = Math.min(MAX_BOTS + 1, initial.players);
  const rules = new RulesForm({ party: false, ...initial, players }, redraw);
  const settings = { pace: "relaxed", skill: "casual" };

  /** @param {Partial<typeof settings>} changes */
  function update(changes) {
    Object.assign(settings, changes);
    redraw();
  }

  /** @param {(choice: RuleChoice) => {game: string}} request @param {string} [hash] */
  const open = (request, hash) =>
    openTable(async () => {
      const choice = await rules.read();
      return choice && rules.isShown ? { ...request(choice), pace: settings.pace } : null;
    }, hash);

  /** @param {string} [name] the host's, unless this is to be the TV @param {string} [hash] */
  const openEmpty = (name, hash) => open(({ players: _, ...chosen }) => ({ ...chosen, name }), hash);

  /** @param {HTMLFormElement} formElement @param {string} [hash] */
  function openLobby(formElement, hash) {
    const name = fieldValue(formElement, "name");
    saveValue("name", name);
    openEmpty(name, hash);
  }

  /** @param {any} event */
  const shareDevice = ({ target }) =>
    target.form.reportValidity() && openLobby(target.form, "#device");

  /** Saves the name in the form, if there is one. @param {any} event */
  function typedName(event) {
    const name = fieldValue(event.target.closest("dialog").querySelector("form"), "name");
    if (name) saveValue("name", name);
    return name;
  }

  /** @param {any} event */
  function playBots(event) {
    const name = typedName(event);
    open((choice) => againstBots(choice, name, settings.skill));
  }

  /** @param {any} event */
  function challenge(event) {
    typedName(event);
    playNewChallenge(game.name);
  }

  const invitation = serverLink("/", `#${game.name}`);

  const counts = Array.from({ length: Math.min(MAX_BOTS, game.most - 1) }, (_, n) => n + 1)
    .filter((count) => count + 1 >= game.fewest)
    .map((value) => ({ value, label: String(value) }));

  return () =>
    dialog(
      game.title,
      close,
      shortRules(game, rules.choice, redraw),
      h(
        "button.button.main.wide",
        { type: "button", onclick: playBots, autofocus: true },
        say("Play against bots"),
      ),
      h("h3.divider", null, say("or with friends, up to {most} in all", { most: game.most })),
      form(
        "form.with-friends",
        (formElement) => openLobby(formElement, capabilities.otherDevices ? "" : "#device"),
        field(say("Your name"), nameInput(loadValue("name") ?? "")),
        h("button.button", null, capabilities.otherDevices ? say("Invite friends") : say("Play on one device")),
        capabilities.otherDevices &&
          h("button.button.wide", { type: "button", onclick: shareDevice }, say("Play on one device")),
      ),
      capabilities.otherDevices &&
        button(say("Make this screen the table's TV"), () => openEmpty(), { classes: { wide: true } }),
      invitation &&
        explained(
          h("a.button", { href: invitation }, say("Invite friends")),
          say("Each plays on their own phone. The table opens at {server}.", { server: new URL(invitation).host }),
        ),
      game.hasChallenge &&
        explained(
          h("button.button", { type: "button", onclick: challenge }, say("Challenge a friend")),
          say("Play a short match, then send a link to the same cards."),
        ),
      !capabilities.otherDevices && !invitation && needsServer(),
      h(
        "details",
        { open: players < initial.players }, // to show that there are fewer bots than asked for
        h("summary", null, say("Rules, length and bots")),
        h(
          "div.pair",
          null,
          field(
            say("Bots to play against"),
            select(counts, rules.choice.players - 1, (bots) => rules.change({ players: bots + 1 })),
          ),
          field(
            say("Their skill"),
            select(botKinds(), settings.skill, (skill) => update({ skill })),
          ),
        ),
        paceField(settings.pace, (pace) => update({ pace })),
        rules.fields({ after: rules.lengthField() }),
      ),
    );
}
