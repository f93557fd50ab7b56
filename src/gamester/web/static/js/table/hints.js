// The Hint and Take back buttons, and the hint that replaces the prompt.

import { icon } from "../art/icons.js";
import { richText } from "../art/rich-text.js";
import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { randomId } from "../lib/http.js";
import { say } from "../lib/i18n.js";
import { markHelped } from "../my-games/history.js";
import { ownProgress } from "./moves.js";
import { matchId } from "./remembering.js";

// The server's reply can arrive between the two taps of a double tap.
const DOUBLE_TAP_MS = 500;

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
  /** @type {TableContext} */
  let context;
  /**
   * From a press of Hint until this seat's next move. `question` is what `hint` answers.
   * @type {{id: string, progress: string, question?: string, hint?: Hint} | undefined}
   */
  let request;
  let fetching = false;
  let undoing = false;

  function askForHint() {
    markHelped(matchId(context.state));
    // The new id puts the hint's amount back in its box.
    request = { ...request, id: randomId(), progress: ownProgress(context.state) };
    if (request.hint) announce(request.hint.spoken);
    redraw();
  }

  /** Others' bids change the question, and the hint is then fetched again. @param {string} question */
  async function fetchHint(question) {
    const progress = request?.progress;
    fetching = true;
    /** @type {Hint | undefined} */
    const hint = await context.post("hint");
    fetching = false;
    if (request && request.progress === progress) {
      if (hint && hint.spoken !== request.hint?.spoken) announce(hint.spoken);
      request = hint && { ...request, question, hint };
    }
    redraw();
  }

  async function takeBack() {
    markHelped(matchId(context.state));
    undoing = true;
    redraw();
    const debounce = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
    const undone = await context.post("undo", { version: context.state.version });
    if (undone) announce(say("The move is taken back."));
    await debounce;
    undoing = false;
    redraw();
  }

  return (latest) => {
    context = latest;
    const { state } = context;
    const { room } = state;
    const question = questionOf(state);
    if (!room.may_hint || !question || request?.progress !== ownProgress(state)) request = undefined;
    if (request && question && request.question !== question && !fetching) fetchHint(question);
    const hint = request?.hint;
    return {
      toolButtons: room.may_hint && [
        room.among_bots &&
          toolButton("undo", say("Take back"), room.may_take_back && !undoing, takeBack),
        toolButton(
          "bulb",
          say("Hint"),
          Boolean(question),
          askForHint,
          say("Hint: what should I do, and why?"),
        ),
      ],
      hint: hint
        ? [h("b", null, richText(`${hint.label}.`)), " ", richText(hint.reason)]
        : request && say("Thinking…"),
      suggested: hint && request?.question === question ? [hint.move] : undefined,
      suggestionId: hint && request?.id,
      suggestedOrders: hint?.orders,
      draftsKey: `${room.code}/${room.you}/${state.match}/${state.view?.deal_number}`,
    };
  };
}
