// The Hint and Take back buttons, and the hint that replaces the prompt.

import { icon } from "../../../art/icons.js";
import { announce } from "../../../lib/announce.js";
import { h } from "../../../lib/dom.js";
import { randomId } from "../../../lib/http.js";
import { say } from "../../../lib/i18n.js";
import { outlastDoubleTap } from "../../../lib/taps.js";
import { ownProgress } from "../../../shared/connection/moves.js";
import { markHelped } from "../../../shared/saved/history.js";
import { richText } from "../../../ui/rich-text.js";
import { matchId } from "../common/room.js";
import { currentContext, table } from "../core/state.js";

/**
 * What this seat is being asked. Others' moves change the version, but not the question.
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

/** @param {() => void} redraw */
function askForHint(redraw) {
  const { help } = table.play;
  const { state } = currentContext();
  markHelped(matchId(state));
  // The new id puts the hint's amount back in its box.
  help.request = { ...help.request, id: randomId(), progress: ownProgress(state) };
  if (help.request.hint) announce(help.request.hint.spoken);
  redraw();
}

/** Others' moves can change the question, and the hint is then fetched again. @param {string} question */
async function fetchHint(question) {
  const { help } = table.play;
  const progress = help.request?.progress;
  help.fetching = true;
  /** @type {Hint | undefined} */
  const hint = await currentContext().post("hint");
  help.fetching = false;
  if (!help.request || help.request.progress !== progress) return;
  if (hint && hint.spoken !== help.request.hint?.spoken) announce(hint.spoken);
  help.request = hint && { ...help.request, question, hint };
}

/** @param {() => void} redraw */
async function takeBack(redraw) {
  const { help } = table.play;
  const { state, post } = currentContext();
  markHelped(matchId(state));
  help.undoing = true;
  redraw();
  const undo = post("undo", { version: state.version });
  await outlastDoubleTap(undo.then((undone) => undone && announce(say("The move is taken back."))));
  help.undoing = false;
  redraw();
}

/** @param {TableContext} context @param {() => void} redraw @returns {BoardExtras} */
export function helpOnBoard({ state }, redraw) {
  const { help } = table.play;
  const { room } = state;
  const question = questionOf(state);
  if (!room.may_hint || !question || help.request?.progress !== ownProgress(state)) help.request = undefined;
  const { request } = help;
  if (request && question && request.question !== question && !help.fetching) fetchHint(question).then(redraw);
  const hint = request?.hint;
  return {
    toolButtons: room.may_hint && [
      room.among_bots &&
        toolButton("undo", say("Take back"), room.may_take_back && !help.undoing, () => takeBack(redraw)),
      toolButton(
        "bulb",
        say("Hint"),
        Boolean(question),
        () => askForHint(redraw),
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
}
