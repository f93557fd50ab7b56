// Between deals: who plays, sits out or has left, in which order, and a typo in a name.

import { h } from "../../lib/dom.js";
import { chips, say } from "../../lib/i18n.js";
import { button, dialog, field, form, iconButton, MAX_NAME_LENGTH, select, textButton, verbatim } from "../../ui/widgets.js";
import { currentLineup, everyone, personChoices } from "./lineups.js";
import { Submission } from "./submission.js";

/** A newcomer has no number yet. @typedef {{person?: number, name: string, status: string}} Chair */

const NAME_BOX = { maxlength: MAX_NAME_LENGTH, autocomplete: "off", autocapitalize: "words" };

/** @param {PadContext} context */
export function changePlayers(context) {
  const { pad, change, open, redraw } = context;
  const { people } = currentLineup(pad);
  const sent = new Submission(redraw);
  const close = () => open(null);
  /** @type {Chair[]} */
  const chairs = everyone(pad).map((person) => ({
    person,
    name: pad.labels[person],
    status: people.includes(person) ? "plays" : pad.chairs.includes(person) ? "out" : "gone",
  }));
  let chosenDealer = chairs[pad.chairs.indexOf(people[pad.dealer])];
  let typed = "";
  /** Someone who has left, and has the name that was typed. @type {Chair | undefined} */
  let namesake;

  const playing = () => chairs.filter(({ status }) => status === "plays");
  /** If the dealer stops playing, the deal passes on. */
  const dealer = () => playing().find((each) => chairs.indexOf(each) >= chairs.indexOf(chosenDealer)) ?? playing()[0];

  /** @param {() => unknown} make */
  function edit(make) {
    if (!sent.isBusy) make();
    sent.problem = "";
    redraw();
  }

  /** @param {Chair} [returning] */
  function seat(returning) {
    if (returning) returning.status = "plays";
    else chairs.push({ name: typed.trim(), status: "plays" });
    [typed, namesake] = ["", undefined];
  }

  function addTyped() {
    const name = typed.trim().toLowerCase();
    namesake = chairs.find(({ person = -1, status }) => status === "gone" && pad.names[person]?.toLowerCase() === name);
    if (name && !namesake) seat();
  }

  async function save() {
    const here = chairs.filter(({ status }) => status !== "gone");
    const newcomers = here.filter(({ person }) => person === undefined);
    /** @param {Chair} [chair] */
    const numberOf = (chair) => (chair ? (chair.person ?? pad.names.length + newcomers.indexOf(chair)) : 0);
    await change("players", {
      version: pad.version,
      chairs: here.map(numberOf),
      sitting_out: here.filter(({ status }) => status === "out").map(numberOf),
      newcomers: newcomers.map(({ name }) => name),
      dealer: numberOf(dealer()),
    });
    close();
  }

  function submit() {
    edit(addTyped);
    if (!namesake) sent.run(save);
  }

  /** @param {Chair} chair @param {number} place */
  function row(chair, place) {
    const { name } = chair;
    const statuses = [
      { value: "plays", label: say("Plays") },
      { value: "out", label: say("Sits out") },
      { value: "gone", label: say("Has left") },
    ];
    /** @param {number} to */
    const move = (to) => edit(() => chairs.splice(to, 0, ...chairs.splice(place, 1)));
    return h(
      "li",
      { key: chair.person ?? name, classes: { idle: chair.status !== "plays" } },
      h("label", null, verbatim(name), select(statuses, chair.status, (status) => edit(() => (chair.status = status)))),
      iconButton("up", say("Move up: {name}", { name }), () => move(place - 1), { disabled: place === 0 }),
      iconButton("down", say("Move down: {name}", { name }), () => move(place + 1), { disabled: chair === chairs.at(-1) }),
    );
  }

  function newcomerForm() {
    const label = say("A newcomer's name");
    const oninput = (/** @type {any} */ event) => edit(() => ([typed, namesake] = [event.target.value, undefined]));
    return [
      form(
        "form.pad-newcomer",
        () => edit(addTyped),
        h("input", { ...NAME_BOX, "aria-label": label, placeholder: label, value: typed, oninput }),
        h("button.button", null, say("Add")),
      ),
      namesake &&
        h(
          "div.stack",
          { role: "alert" },
          h("p", null, say("Someone called {name} played earlier. Is this the same person?", { name: namesake.name })),
          h("div.pair", null, button(say("The same person"), () => edit(() => seat(namesake))), button(say("Someone else"), () => edit(seat))),
        ),
    ];
  }

  function dealerAndPot() {
    const now = playing();
    const choices = now.map(({ name }, value) => ({ value, label: name }));
    const isSameCompany = now.length === people.length && now.every(({ person = -1 }) => people.includes(person));
    return [
      now.length > 1 &&
        field(say("Who deals next"), select(choices, now.indexOf(dealer()), (at) => edit(() => (chosenDealer = now[at])))),
      !isSameCompany && potNote(pad),
    ];
  }

  context.openUntilChanged(() =>
    dialog(
      say("Players"),
      close,
      h("p.about", null, say("Clockwise, from the next deal on. Everyone keeps their own chips.")),
      h("ul.pad-chairs", null, chairs.map(row)),
      newcomerForm(),
      form("form.stack", submit, dealerAndPot(), sent.button(say("Save"))),
      textButton(say("Correct a typo in a name"), () => rename(context)),
    ),
  );
}

/** @param {PadState} pad */
export const potNote = ({ pot }) =>
  pot > 0 && h("p.field-note", { role: "status" }, say("The pot ({chips}) goes back to those who paid into it.", { chips: chips(pot) }));

/** @param {PadContext} context */
function rename({ pad, change, open, redraw }) {
  const sent = new Submission(redraw);
  const close = () => open(null);
  let [person] = pad.chairs;
  let name = pad.names[person];
  /** @param {number} chosen @param {string} typed */
  function edit(chosen, typed) {
    [person, name, sent.problem] = [chosen, typed, ""];
    redraw();
  }
  open(() =>
    dialog(
      say("Correct a typo in a name"),
      close,
      form(
        "form.stack",
        () => sent.run(() => change("rename", { person, name }).then(close)),
        field(say("Player"), select(personChoices(pad, everyone(pad)), person, (chosen) => edit(chosen, pad.names[chosen]))),
        field(
          say("The right spelling"),
          h("input", { ...NAME_BOX, value: name, oninput: (/** @type {any} */ event) => edit(person, event.target.value) }),
          say("It stays the same person, with the same chips. Add a newcomer under Players."),
        ),
        sent.button(say("Save")),
      ),
    ),
  );
}
