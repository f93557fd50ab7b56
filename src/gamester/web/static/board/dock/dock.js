// The bottom panel: whose move it is, the player's own cards, and the controls.

import { h } from "../../lib/dom.js";
import { formatList, plural, say } from "../../lib/i18n.js";
import { countdown } from "../../ui/countdown.js";
import { richText } from "../../ui/rich-text.js";
import { effectOf } from "../playback/effects.js";
import { nameplate, note, seatClasses } from "../seats.js";
import { moveWithinHand } from "./arrow-keys.js";
import { actionControls } from "./controls.js";
import { ownCards, seesOwnCards } from "./hand.js";

const MAX_NAMES = 3;

/** @param {BoardContext} board @param {FamilyBoard} family */
export function dock(board, family) {
  const { me, scene, actions } = board;
  const myTurn = actions.length > 0;
  const duringPlayback = board.animating && family.duringPlayback?.(board);
  return h(
    "section.dock",
    {
      key: board.sharedScreen ? me?.seat : "",
      onkeydown: moveWithinHand,
      "aria-label": me ? say("Your place") : say("The table"),
      classes: {
        "my-turn": myTurn,
        "shared-screen": board.sharedScreen,
        "has-tools": board.toolButtons,
        "has-hint": myTurn && board.hint,
        "has-card-grid": me && !family.hand && seesOwnCards(me),
      },
    },
    me && h("div.own", { classes: seatClasses(board, me) }, nameplate(board, me), note(board, me)),
    h(
      "div.status-area",
      null,
      board.toolButtons && h("div.tool-buttons", null, board.toolButtons),
      !scene.bill && !board.animating && family.besideStatus?.(board),
      h("h2.status", { tabindex: -1 }, myTurn ? yourMove(board) : richText(status(board, family))),
      myTurn &&
        (board.hint ? h("p.hint", null, board.hint) : h("p.prompt", null, prompt(board))),
      !myTurn && !scene.bill && board.tip && h("p.tip", null, board.tip),
    ),
    me && h("div.hand", null, (family.hand ?? ownCards)(board, me)),
    (me || duringPlayback) &&
      h(
        "div.controls",
        null,
        board.animating ? duringPlayback : !scene.bill && (family.controls ?? actionControls)(board),
      ),
    board.underControls && h("div.under-controls", null, board.underControls),
  );
}

/** @param {BoardContext} board */
const yourMove = ({ sharedScreen, me }) =>
  sharedScreen ? say("{name}, your move", { name: me?.name ?? "" }) : say("Your move");

/** @param {BoardContext} board */
const prompt = ({ layEnds, scene }) =>
  layEnds ? [say("Play your card, or it goes by itself."), " ", countdown(layEnds)] : richText(scene.prompt);

/** @param {BoardContext} board @param {FamilyBoard} family */
function status(board, family) {
  const { scene, awaited } = board;
  if (board.pausedText && !scene.bill) return board.pausedText;
  if (scene.bill || board.animating) {
    const ending = board.shownLines
      .filter((line) => line.kind === "closed" || effectOf(scene, line).ends)
      .at(-1);
    return ending?.text ?? (scene.status || family.idleStatus?.(board) || "…");
  }
  const names = awaited.map((seat) => scene.seats[seat].name);
  if (board.looking) return say("Players look at their cards.");
  if (names.length > MAX_NAMES)
    return plural("Waiting for {n} player.", "Waiting for {n} players.", names.length);
  if (names.length > 1) return say("Waiting for {names}.", { names: formatList(names) });
  if (names[0] === say("You")) return say("Your move."); // in a replay of someone who gave no name
  if (names.length) return say("{name} to move.", { name: names[0] });
  return family.idleStatus?.(board) || say("Play goes on…");
}
