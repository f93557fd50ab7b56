// The Hint and Take back buttons, and the hint that replaces the prompt.

import { icon } from "../art/icons.js";
import { richText } from "../art/rich-text.js";
import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";

/**
 * What this seat is being asked. Others' bets change the version, but not the question.
 * @param {TableState} state
 */
function questionOf({ match, view, scene, seat, room }) {
  if (seat === null || !room.awaited.includes(seat) || !scene?.actions.length) return null;
  return JSON.stringify([match, view?.deal_number, scene.prompt, scene.actions]);
}

/**
 * @param {"bulb" | "undo"} picture
 * @param {string} label
 * @param {boolean} ready
 * @param {() => unknown} onClick
 * @param {string} [fullLabel] the label in full
 */
const toolButton = (picture, label, ready, onClick, fullLabel) =>
  h(
    "button.tool-button",
    {
      key: picture,
      type: "button",
      title: fullLabel,
      "aria-label": fullLabel,
      "aria-disabled": !ready,
      onclick: () => ready && onClick(),
    },
    icon(picture),
    h("span", null, label),
  );

/** @param {() => void} redraw @returns {(context: TableContext) => BoardExtras} */
export function createHints(redraw) {
  /** The question that a hint was asked for, and the hint once it has come. */
  let request = { question: "", hint: /** @type {Hint | undefined} */ (undefined) };
  let undoing = false;

  /** @param {TableContext} context @param {string} question */
  async function askForHint({ post }, question) {
    if (request.question === question) return request.hint && announce(request.hint.spoken);
    const started = (request = { question, hint: undefined });
    redraw();
    /** @type {Hint | undefined} */
    const hint = await post("hint");
    if (started !== request) return;
    request = { question: hint ? question : "", hint };
    if (hint) announce(hint.spoken);
    redraw();
  }

  /** @param {TableContext} context */
  async function takeBack({ post, state }) {
    if (undoing) return;
    undoing = true;
    if (await post("undo", { version: state.version })) announce(say("The move is taken back."));
    undoing = false;
  }

  return (context) => {
    const { room } = context.state;
    const question = questionOf(context.state);
    if (!room.may_hint || request.question !== question)
      request = { question: "", hint: undefined };
    const { hint } = request;
    return {
      toolButtons: room.may_hint && [
        room.among_bots &&
          toolButton("undo", say("Take back"), room.may_take_back, () => takeBack(context)),
        toolButton(
          "bulb",
          say("Hint"),
          Boolean(question),
          () => question && askForHint(context, question),
          say("Hint: what should I do, and why?"),
        ),
      ],
      hint: hint
        ? [h("b", null, richText(`${hint.label}.`)), " ", richText(hint.reason)]
        : request.question && say("Thinking…"),
      suggested: hint && [hint.move],
    };
  };
}
