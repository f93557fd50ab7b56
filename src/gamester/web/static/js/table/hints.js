// Hints and take-back: two buttons beside the question, and the hint in its place.

import { icon } from "../art/icons.js";
import { prose } from "../art/prose.js";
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
 * @param {() => unknown} act
 * @param {string} [more] the label in full
 */
const aid = (picture, label, ready, act, more) =>
  h(
    "button.aid",
    {
      key: picture,
      type: "button",
      title: more,
      "aria-label": more,
      "aria-disabled": !ready,
      onclick: () => ready && act(),
    },
    icon(picture),
    h("span", null, label),
  );

/** @param {() => void} redraw @returns {(visit: Visit) => Surroundings} */
export function createHelp(redraw) {
  /** The question that a hint was asked for, and the hint once it has come. */
  let wish = { question: "", hint: /** @type {Hint | undefined} */ (undefined) };
  let undoing = false;

  /** @param {Visit} visit @param {string} question */
  async function askForHint({ ask }, question) {
    if (wish.question === question) return wish.hint && announce(wish.hint.spoken);
    const mine = (wish = { question, hint: undefined });
    redraw();
    /** @type {Hint | undefined} */
    const hint = await ask("hint");
    if (mine !== wish) return;
    wish = { question: hint ? question : "", hint };
    if (hint) announce(hint.spoken);
    redraw();
  }

  /** @param {Visit} visit */
  async function takeBack({ ask, state }) {
    if (undoing) return;
    undoing = true;
    if (await ask("undo", { version: state.version })) announce(say("The move is taken back."));
    undoing = false;
  }

  return (visit) => {
    const { room } = visit.state;
    const question = questionOf(visit.state);
    if (!room.may_hint || wish.question !== question) wish = { question: "", hint: undefined };
    const { hint } = wish;
    return {
      aids: room.may_hint && [
        room.among_bots && aid("undo", say("Take back"), room.may_take_back, () => takeBack(visit)),
        aid(
          "bulb",
          say("Hint"),
          Boolean(question),
          () => question && askForHint(visit, question),
          say("Hint: what should I do, and why?"),
        ),
      ],
      hint: hint
        ? [h("b", null, prose(`${hint.label}.`)), " ", prose(hint.reason)]
        : wish.question && say("Thinking…"),
      suggested: hint && [hint.move],
    };
  };
}
