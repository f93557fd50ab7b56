// After the lesson and after the practice deal: the way on to the real match.

import { emblem } from "../../../families/emblem.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { button, mainButton, textButton } from "../../../ui/widgets.js";

/** @param {TableContext} context @param {string} title @param {string} text @param {Child} forHost */
const ending = ({ state, game }, title, text, forHost) =>
  h(
    "div.teaching-end",
    null,
    h(
      "section.paper.panel",
      null,
      emblem(game),
      h("h2", { tabindex: -1, mounted: (/** @type {HTMLElement} */ heading) => heading.focus() }, title),
      h("p", null, text),
      state.host ? forHost : h("p.about", null, say("The host will choose what comes next.")),
    ),
  );

/** @param {TableContext} context */
export function afterLesson(context) {
  const { state, post } = context;
  const { seats, fewest } = state.room;
  return ending(
    context,
    say("Now try it yourselves"),
    say("A practice deal has hints for all and no countdowns, and its chips do not count."),
    [
      seats.length >= fewest && [
        mainButton(say("Play a practice deal"), () => post("practice", { match: state.match })),
        button(say("Start the match"), () => post("start")),
      ],
      textButton(say("Back to the table"), () => post("lesson/end")),
    ],
  );
}

/** By way of the lobby, where anyone who came meanwhile is seated. @param {TableContext} context */
export function afterPractice(context) {
  const { state, post } = context;
  const toLobby = () => post("next", { match: state.match });
  return ending(context, say("Now for real"), say("That was practice: nobody has won or lost a chip."), [
    mainButton(say("Start the match"), async () => (await toLobby()) && post("start")),
    button(say("Another practice deal"), async () => (await toLobby()) && post("practice", { match: state.match + 1 })),
    textButton(say("Back to the table"), toLobby),
  ]);
}
