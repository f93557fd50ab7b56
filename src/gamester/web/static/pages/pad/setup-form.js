// The form for a new pad's players, first dealer and rules.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { playersWithin } from "../../shared/rules/rule-choice.js";
import { RulesForm } from "../../shared/rules/rules-form.js";
import { field, form, MAX_NAME_LENGTH, select } from "../../ui/widgets.js";
import { Submission } from "./submission.js";

/** @param {RulesForm} rules @param {number} players */
export function gameField(rules, players) {
  const games = page.games.map(({ name, title }) => ({ value: name, label: title }));
  return field(say("Game"), select(games, rules.game.name, (game) => rules.chooseGame(game, players)));
}

export class SetupForm {
  #names;
  #dealer;
  #rules;
  #redraw;
  #sent;

  /** @param {PadSetup} initial @param {() => void} redraw */
  constructor({ names, dealer, rules }, redraw) {
    this.#names = [...names];
    this.#dealer = dealer;
    this.#rules = new RulesForm(rules, redraw);
    this.#redraw = redraw;
    this.#sent = new Submission(redraw);
  }

  /** @returns {PadSetup} */
  get values() {
    return { names: this.#names, dealer: this.#dealer, rules: this.#rules.choice };
  }

  /** The boxes that stand for a player. Empty ones are passed over. */
  get #seats() {
    return [...this.#names.keys()].filter((box) => this.#names[box].trim());
  }

  get #dealerBox() {
    return this.#seats.find((box) => box === this.#dealer) ?? this.#seats.at(-1) ?? 0;
  }

  /** @param {string} label of the button @param {(body: any) => Promise<unknown>} send what it throws is shown */
  draw(label, send) {
    const rules = this.#rules;
    const dealers = this.#seats.map((box) => ({ value: box, label: this.#names[box] }));
    return form(
      "form.pad-setup",
      () => this.#sent.run(() => this.#submit(send)),
      gameField(rules, dealers.length),
      h(
        "fieldset.field",
        null,
        h("legend.label", null, say("Players, clockwise")),
        h("div.name-boxes", null, this.#nameBoxes()),
      ),
      dealers.length > 1 &&
        field(
          say("Who deals first"),
          select(dealers, this.#dealerBox, (box) => {
            this.#dealer = box;
            this.#redraw();
          }),
        ),
      rules.fields(),
      this.#sent.button(label),
    );
  }

  /** There is always an empty one, until the game is full. */
  #nameBoxes() {
    const { usual, most } = this.#rules.game;
    const offered = Math.min(most, Math.max(usual, this.#names.length + 1));
    const length = Math.max(this.#names.length, offered);
    return Array.from({ length }, (_, box) => {
      const label = say("Player {number}", { number: box + 1 });
      return h("input", {
        "aria-label": label,
        placeholder: label,
        maxlength: MAX_NAME_LENGTH,
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        value: this.#names[box] ?? "",
        oninput: (/** @type {any} */ event) => this.#setName(box, event.target.value),
        onkeydown: focusNextOnEnter,
      });
    });
  }

  /** @param {number} box @param {string} name */
  #setName(box, name) {
    const names = this.#names;
    while (names.length < box) names.push("");
    names[box] = name;
    while (names.at(-1) === "") names.pop();
    this.#sent.problem = "";
    const players = playersWithin(this.#rules.game, this.#seats.length);
    if (players === this.#rules.choice.players) this.#redraw();
    else this.#rules.change({ players });
  }

  /** @param {(body: any) => Promise<unknown>} send */
  async #submit(send) {
    const choice = await this.#rules.read();
    if (choice && this.#rules.isShown) await send(this.#body(choice));
  }

  /** @param {RuleChoice} choice */
  #body({ game, reading, options }) {
    const players = this.#seats.map((box) => this.#names[box]);
    const { title, fewest, most } = this.#rules.game;
    if (players.length < fewest || players.length > most) {
      throw new Error(say("{title}: name {fewest} to {most} players.", { title, fewest, most }));
    }
    const dealer = this.#seats.indexOf(this.#dealerBox);
    return { game, reading, options, players, dealer };
  }
}

/** Or a phone's Next key would start the pad with one name. @param {any} event */
function focusNextOnEnter(event) {
  const box = event.target;
  if (event.key !== "Enter" || event.isComposing || !box.value || !box.nextElementSibling) return;
  event.preventDefault();
  box.nextElementSibling.focus();
}
