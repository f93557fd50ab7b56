// The screen on which a guest joins a table.

import { emblem } from "../art/emblem.js";
import { h } from "../lib/dom.js";
import { formatList, plural, say } from "../lib/i18n.js";
import { loadValue } from "../lib/storage.js";
import { button, dialog, field, fieldValue, form, nameInput } from "../lib/widgets.js";

const MAX_NAMES = 6;

/** @typedef {import("./seat-request.js").SeatRequest} SeatRequest */
/**
 * Resolves to the code of its refusal, if there was one.
 * @typedef {(route: SeatRequest["route"], body: SeatRequest["body"], game?: string) => Promise<string | void>} Join
 */

/** @param {string} name */
export const codeInput = (name) =>
  h("input", { name, required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });

/** @param {(name: string) => unknown} join */
export const nameForm = (join) =>
  form(
    "form.name-form",
    (formElement) => join(fieldValue(formElement, "name")),
    field(say("Your name"), nameInput(loadValue("name") ?? "")),
    h("button.button.main.wide", null, say("Take a seat")),
  );

/** For someone who is watching. @param {TableContext} context @param {Join | null} onJoin needed with no token */
export function seatButton({ state, me, post, open }, onJoin) {
  /** @param {string} name */
  const sit = async (name) => {
    if (state.room.you === null) onJoin?.("join", { name });
    else if (await post("sit", { name })) open(null);
  };
  const askName = () => open(() => dialog(say("Take a seat"), () => open(null), nameForm(sit)));
  return button(say("Take a seat"), () => (me ? post("sit") : askName()));
}

/** @param {TableContext} context @param {Join} onJoin @param {() => void} watch @param {string} whySeatWasLost */
export function joinScreen({ state, game }, onJoin, watch, whySeatWasLost) {
  const names = state.room.seats.map(({ name }) => name);
  const seated =
    names.length > MAX_NAMES
      ? plural("{n} player", "{n} players", names.length)
      : formatList(names);
  return h(
    "div.join",
    null,
    emblem(game),
    h(
      "section.paper.panel",
      null,
      whySeatWasLost
        ? h("h2", { role: "alert" }, whySeatWasLost)
        : [
            h("h2", null, say("You are invited to play")),
            h("p", null, game.line),
          ],
      names.length > 0 &&
        h(
          "p.about",
          null,
          say("At the table: {names}.", {
            names: seated,
          }),
        ),
      !whySeatWasLost &&
        state.status === "playing" &&
        h(
          "p.about",
          null,
          say("A match is under way. You will watch, and be seated for the next."),
        ),
      !whySeatWasLost && nameForm((name) => onJoin("join", { name })),
      button(say("Just watch"), watch, { classes: { wide: true } }),
      h(
        "details",
        { open: Boolean(whySeatWasLost) },
        h("summary", null, say("I already have a seat, on another device")),
        h(
          "p.about",
          null,
          say("Choose “Move my seat” in its menu, or ask the host to move it, and type the key here."),
        ),
        form(
          "form.with-friends",
          (formElement) => onJoin("claim", { key: fieldValue(formElement, "key") }),
          field(say("Key"), codeInput("key")),
          h("button.button", null, say("Move it here")),
        ),
      ),
    ),
  );
}
