// Emoji reactions: the picker and their display.

import { announce } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { button, dialog, verbatim } from "../lib/widgets.js";

const SHOWN_MS = 3500;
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
/** @type {Reaction[]} */
let shown = [];

/** @param {TableContext} context */
export const reactionPicker = ({ post, open }) =>
  dialog(
    say("React"),
    () => open(null),
    h(
      "div.reaction-picker",
      null,
      Object.entries(REACTIONS).map(([reaction, [picture, label]]) =>
        button([h("span.emoji", { "aria-hidden": true }, picture), label], () => {
          open(null);
          post("react", { reaction });
        }),
      ),
    ),
  );

/** @param {Reaction[]} reactions */
export function showReactions(reactions) {
  for (const each of reactions) {
    announce(`${each.name}: ${REACTIONS[each.reaction][1]}`);
    draw([...shown, each].slice(-MAX_SHOWN));
    setTimeout(() => draw(shown.filter((other) => other !== each)), SHOWN_MS);
  }
}

/** @param {Reaction[]} reactions */
function draw(reactions) {
  shown = reactions;
  render(
    layer,
    shown.map(({ id, name, reaction }) => {
      const [picture, label] = REACTIONS[reaction];
      return h("p.paper", { key: id }, h("span.emoji", null, picture), verbatim(name), label);
    }),
  );
}
