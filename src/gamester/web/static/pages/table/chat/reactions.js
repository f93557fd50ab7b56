// Emoji reactions and short lines: the dialog that sends them, and their display.

import { announce } from "../../../lib/announce.js";
import { h, render } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { capabilities } from "../../../lib/platform.js";
import { button, dialog, verbatim } from "../../../ui/widgets.js";
import { table } from "../core/state.js";
import { chatForm, lineText, rememberLines, speakerAt, speakerField } from "./chat.js";

const SHOWN_MS = 3500;
const LINE_MS = 5000;
const MS_PER_CHARACTER = 60;
const MAX_SHOWN = 5;

/** @type {Record<string, [string, string]>} */
const REACTIONS = {
  clap: ["👏", say("Bravo!")],
  laugh: ["😂", say("Ha ha!")],
  wow: ["😮", say("Well I never!")],
  groan: ["😩", say("Oh no!")],
  think: ["🤔", say("Hmm…")],
  luck: ["🍀", say("Good luck!")],
};

const layer = document.body.appendChild(document.createElement("div"));
layer.className = "reactions";
layer.setAttribute("aria-hidden", "true");

/** @param {TableContext} context */
export function reactionPicker(context) {
  const { state, post, open } = context;
  return dialog(
    say("React"),
    () => open(null),
    speakerField(state.room),
    h(
      "div.reaction-picker",
      null,
      Object.entries(REACTIONS).map(([reaction, [picture, label]]) =>
        button([h("span.emoji", { "aria-hidden": true }, picture), label], () => {
          post("react", { reaction, member: speakerAt(state.room) });
          open(null);
        }),
      ),
    ),
    capabilities.otherDevices && !state.room.locked && chatForm(context),
  );
}

/** @param {Room} room */
export function showMessages({ reactions, lines }) {
  for (const each of reactions) show(each, REACTIONS[each.reaction][1], SHOWN_MS);
  rememberLines(lines);
  for (const each of lines) show(each, each.text, LINE_MS + each.text.length * MS_PER_CHARACTER);
}

/** @param {Reaction | ChatLine} item @param {string} spoken @param {number} ms */
function show(item, spoken, ms) {
  announce(`${item.name}: ${spoken}`);
  draw([...table.chat.shown, item].slice(-MAX_SHOWN));
  setTimeout(() => draw(table.chat.shown.filter((other) => other !== item)), ms);
}

/** @param {(Reaction | ChatLine)[]} items */
function draw(items) {
  table.chat.shown = items;
  render(
    layer,
    items.map((item) => {
      if ("text" in item) return h("p.paper.said", { key: item.id }, lineText(item));
      const [picture, label] = REACTIONS[item.reaction];
      return h("p.paper", { key: item.id }, h("span.emoji", null, picture), verbatim(item.name), label);
    }),
  );
}
