// Where a guest gives a name.

import { emblem } from "../art/emblem.js";
import { h } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { button, entered, field, form, nameInput, sheet } from "../lib/widgets.js";
import { allOf, plural, say } from "../lib/i18n.js";

const MOST_NAMES = 6;

/** @typedef {(way: "join" | "claim", body: {name?: string, key?: string}) => unknown} Enter */

/** @param {(name: string) => unknown} join */
const nameForm = (join) =>
  form(
    "form.name-form",
    (filled) => join(entered(filled, "name")),
    field(say("Your name"), nameInput(recall("name") ?? "")),
    h("button.button.main.wide", null, say("Take a seat")),
  );

/** For someone who is watching. @param {Visit} visit @param {Enter | null} enter needed with no token */
export function seatButton({ state, me, ask, open }, enter) {
  /** @param {string} name */
  const sit = async (name) => {
    if (state.room.you === null) enter?.("join", { name });
    else if (await ask("sit", { name })) open(null);
  };
  const askName = () => open(() => sheet(say("Take a seat"), () => open(null), nameForm(sit)));
  return button(say("Take a seat"), () => (me ? ask("sit") : askName()));
}

/** @param {Visit} visit @param {Enter} enter @param {() => void} watch */
export function door({ state, game }, enter, watch) {
  const names = state.room.seats.map(({ name }) => name);
  return h(
    "div.door",
    null,
    emblem(game),
    h(
      "section.paper.panel",
      null,
      h("h2", null, say("You are invited to play")),
      h("p", null, game.line),
      names.length > 0 &&
        h(
          "p.about",
          null,
          say("At the table: {names}.", {
            names:
              names.length > MOST_NAMES
                ? plural("{n} player", "{n} players", names.length)
                : allOf(names),
          }),
        ),
      state.status === "playing" &&
        h(
          "p.about",
          null,
          say("A match is under way. You will watch, and be seated for the next."),
        ),
      nameForm((name) => enter("join", { name })),
      button(say("Just watch"), watch, { classes: { wide: true } }),
      h(
        "details",
        null,
        h("summary", null, say("I already have a seat, on another device")),
        h(
          "p.about",
          null,
          say(
            "Choose “Move my seat” in its menu, or ask the host to move it, and type the key here.",
          ),
        ),
        form(
          "form.with-friends",
          (filled) => enter("claim", { key: entered(filled, "key") }),
          field(
            say("Key"),
            h("input", {
              name: "key",
              required: true,
              autocomplete: "off",
              autocapitalize: "characters",
            }),
          ),
          h("button.button", null, say("Move it here")),
        ),
      ),
    ),
  );
}
