// The screen on which a guest joins a table.

import { emblem } from "../../../families/emblem.js";
import { h } from "../../../lib/dom.js";
import { formatList, plural, say } from "../../../lib/i18n.js";
import { button, field, fieldValue, form } from "../../../ui/widgets.js";
import { codeInput, nameForm } from "../common/join-forms.js";
import { draw } from "../core/draw.js";
import { join } from "../core/session.js";
import { table } from "../core/state.js";

const MAX_NAMES = 6;

/** @param {TableContext} context */
export function joinScreen({ state, game }) {
  const { whyLost } = table.seat;
  const watch = () => {
    table.seat.watching = true;
    draw();
  };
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
      whyLost
        ? h("h2", { role: "alert" }, whyLost)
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
      !whyLost &&
        state.status === "playing" &&
        h(
          "p.about",
          null,
          say("A match is under way. You will watch, and be seated for the next."),
        ),
      !whyLost && nameForm((name) => join("join", { name })),
      button(say("Just watch"), watch, { classes: { wide: true } }),
      h(
        "details",
        { open: Boolean(whyLost) },
        h("summary", null, say("I already have a seat, on another device")),
        h(
          "p.about",
          null,
          say("Choose “Move my seat” in its menu, or ask the host to move it, and type the key here."),
        ),
        form(
          "form.with-friends",
          (formElement) => join("claim", { key: fieldValue(formElement, "key") }),
          field(say("Key"), codeInput("key")),
          h("button.button", null, say("Move it here")),
        ),
      ),
    ),
  );
}
