// Controls made from a scene's actions, which serve for any game.

import { h } from "../../lib/dom.js";
import { richText } from "../../ui/rich-text.js";
import { button } from "../../ui/widgets.js";
import { amountBox, amountDraft, formWithAmounts, rangeOf, wholeNumber } from "./amount.js";

/**
 * `aria-disabled` keeps the focus where `disabled` would drop it.
 * @param {BoardContext} board
 * @param {string} move
 * @param {string} played what the control would play first, if that depends on a draft
 */
export const moveProps = (board, move, played = move) => ({
  key: move,
  "data-move": move,
  "aria-disabled": board.busy,
  "data-suggested": board.suggested?.[0] === played,
});

/** @param {BoardContext} board @param {Action} action @param {boolean} main */
export const moveButton = (board, { move, label }, main) =>
  button(richText(label), () => board.play(move), {
    ...moveProps(board, move),
    classes: { main: board.suggested ? board.suggested.includes(move) : main },
  });

/** @param {BoardContext} board @param {Action & {initial?: number}} action @param {Child[]} beside */
export function amountForm(board, action, ...beside) {
  const { move, label } = action;
  const range = rangeOf(action);
  const draft = amountDraft(board, move, move, Math.max(range.least, action.initial ?? 0));
  const typedMove = `${move} ${wholeNumber(draft.typed)}`;
  const submit = () => {
    board.play(typedMove);
    board.draft({ [move]: undefined });
  };
  const main = board.suggested?.includes(typedMove) ?? true;
  return formWithAmounts(
    "form.amount",
    submit,
    amountBox(label, draft, range),
    h("button.button", { ...moveProps(board, move, typedMove), classes: { main } }, label),
    beside,
  );
}

/** @param {BoardContext} board @param {CardFace} face */
export const actionFor = ({ actions }, face) =>
  actions.find((action) => action.card && action.card.name === face.name);

/** Every action but those that are made by tapping a card in the hand. @param {BoardContext} board */
export function actionControls(board) {
  const inHand = new Set(board.me?.cards.map((face) => actionFor(board, face)));
  const actions = board.actions.filter((action) => !inHand.has(action));
  return (
    actions.length > 0 &&
    h(
      "div.moves",
      null,
      actions.map((action, n) =>
        action.least === null ? moveButton(board, action, n === 0) : amountForm(board, action),
      ),
    )
  );
}
