// The game and its rules: from now on, the match's length, and correcting what earlier deals had.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { optionField, rangeError, readEntry } from "../../shared/rules/option-field.js";
import { RulesForm } from "../../shared/rules/rules-form.js";
import { dialog, field, form, select } from "../../ui/widgets.js";
import { proposeCorrection } from "./correction.js";
import { currentLineup, everyone, numberOf, personChoices } from "./lineups.js";
import { potNote } from "./players-dialog.js";
import { gameField } from "./setup-form.js";
import { Submission } from "./submission.js";

/** @param {PadContext} context */
export function changeRules(context) {
  const { pad, change, open, redraw } = context;
  const current = currentLineup(pad).rules;
  const [rules, sent] = [new RulesForm(current, redraw), new Submission(redraw)];
  const close = () => open(null);
  async function save() {
    const choice = await rules.read();
    if (!choice || !rules.isShown) return;
    const { title, fewest, most } = rules.game;
    if (current.players < fewest || current.players > most) {
      throw new Error(say("{title} is for {fewest} to {most} players. Change the players first.", { title, fewest, most }));
    }
    const { game, reading, options } = choice;
    await change("rules", { game, reading, options, version: pad.version });
    close();
  }
  context.openUntilChanged(() =>
    dialog(
      say("Game and rules"),
      close,
      h("p.about", null, say("From the next deal on. Earlier deals stay as they are.")),
      form(
        "form.pad-setup",
        () => sent.run(save),
        gameField(rules, current.players),
        rules.fields(),
        rules.game.name !== current.game && potNote(pad),
        sent.button(pad.end ? say("Start another match") : say("Save")),
      ),
    ),
  );
}

/** @param {PadContext} context @param {PadLength} length */
export function makeLonger(context, { option: name, least, offered }) {
  const { pad, change, open, redraw } = context;
  const usual = gameByName(currentLineup(pad).rules.game).options.find((each) => each.name === name);
  const option = /** @type {OptionForm} */ ({ ...usual, low: least });
  const [title, sent] = [say("Make the match longer"), new Submission(redraw)];
  const close = () => open(null);
  /** @type {OptionEntry} */
  let entry = offered;
  async function save() {
    const body = { option: name, value: readEntry(option, entry), version: pad.version };
    if (body.value === null) throw new Error(rangeError(option));
    // Deals that were past the end may count now.
    if (pad.deals.some(({ problem }) => problem)) await proposeCorrection(context, title, "length", body);
    else await change("length", body).then(close);
  }
  /** @param {OptionEntry} typed */
  function edit(typed) {
    [entry, sent.problem] = [typed, ""];
    redraw();
  }
  context.openUntilChanged(() =>
    dialog(
      title,
      close,
      form("form.stack", () => sent.run(save), optionField(option, { entry, placeholder: "" }, edit), sent.button(say("Save"))),
    ),
  );
}

/** @param {PadContext} context @param {string} id of the first deal that it is for */
export function correctLineup(context, id) {
  const { pad, open, redraw } = context;
  const lineup = pad.lineups[pad.deals.find((deal) => deal.id === id)?.lineup ?? 0];
  const [rules, sent] = [new RulesForm(lineup.rules, redraw), new Submission(redraw)];
  const people = [...lineup.people];
  async function save() {
    const choice = await rules.read();
    if (!choice || !rules.isShown) return;
    const body = { id, people, reading: choice.reading, options: choice.options };
    await proposeCorrection(context, say("Save the correction"), "correct-lineup", body);
  }
  /** @param {number} entered @param {number} seat */
  const seatField = (entered, seat) =>
    field(
      say("Entered as {name}", { name: pad.labels[entered] }),
      select(personChoices(pad, everyone(pad)), people[seat], (person) => {
        [people[seat], sent.problem] = [person, ""];
        redraw();
      }),
    );
  open(() =>
    dialog(
      say("Players and rules"),
      () => open(null),
      h(
        "p.about",
        null,
        say("From deal {number} until the next change of players or rules, the deals are counted again.", {
          number: numberOf(pad.deals, id),
        }),
      ),
      form(
        "form.pad-setup",
        () => sent.run(save),
        h("details", null, h("summary", null, say("Who really played")), h("div.stack", null, lineup.people.map(seatField))),
        rules.fields(),
        sent.button(say("Save the correction")),
      ),
    ),
  );
}
