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
const SHORT_LINE = 28; // with its name, fits two rows of a phone's bar at full size
const PAGE_MS = 3000;
const MAX_WAITING = 4;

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
  for (const each of reactions) show(each, REACTIONS[each.reaction][1]);
  rememberLines(lines);
  for (const each of lines) show(each, each.text);
}

/** @param {Reaction | ChatLine} item @param {string} spoken */
function show(item, spoken) {
  announce(`${item.name}: ${spoken}`);
  const [first, ...waiting] = [...table.chat.shown, item];
  draw([first, ...waiting.slice(-MAX_WAITING)]);
  if (first === item) removeFirstLater();
}

/** A phone shows only the first, so each has its time in turn: half of it, if another waits. */
function removeFirstLater() {
  const [first] = table.chat.shown;
  if (!first) return;
  const half = ("text" in first ? LINE_MS + first.text.length * MS_PER_CHARACTER : SHOWN_MS) / 2;
  const remove = () => {
    draw(table.chat.shown.slice(1));
    removeFirstLater();
  };
  const element = layer.firstElementChild;
  // What does not fit a phone's bar is shown a page at a time.
  for (const page of [1, 2]) setTimeout(() => element?.scrollTo(0, page * element.clientHeight), page * PAGE_MS);
  setTimeout(() => (table.chat.shown.length > 1 ? remove() : setTimeout(remove, half)), half);
}

/** @param {(Reaction | ChatLine)[]} items */
function draw(items) {
  table.chat.shown = items;
  layer.style.setProperty("--titles-end", `${document.querySelector(".titles")?.getBoundingClientRect().right}px`);
  render(
    layer,
    items.map((item) => {
      if ("text" in item) {
        const long = item.name.length + item.text.length > SHORT_LINE;
        return h("p.paper.said", { key: item.id, classes: { long } }, lineText(item));
      }
      const [picture, label] = REACTIONS[item.reaction];
      return h("p.paper", { key: item.id }, h("span.emoji", null, picture), verbatim(item.name), label);
    }),
  );
}
