// Controls made from a scene's actions, which serve for any game.

import { card, fan } from "../art/cards.js";
import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { button, form, stepper } from "../lib/widgets.js";

const MAX_PHONE_COLUMNS = 9;

/** `aria-disabled` keeps the focus where `disabled` would drop it. @param {BoardContext} board @param {string} move */
export const moveProps = (board, move) => ({
  key: move,
  "data-move": move,
  "aria-disabled": board.busy,
  "data-suggested": board.suggested?.[0] === move,
});

/** The amount that is suggested for a move such as `bid`. @param {BoardContext} board @param {string} [stem] */
export const suggestedAmount = ({ suggested }, stem) =>
  suggested
    ?.find((move) => move.startsWith(`${stem} `))
    ?.split(" ")
    .at(-1);

/** @param {BoardContext} board @param {Action} action @param {boolean} main */
export const moveButton = (board, { move, label }, main) =>
  button(richText(label), () => board.play(move), {
    ...moveProps(board, move),
    classes: { main: board.suggested ? board.suggested.includes(move) : main },
  });

/** @param {Action} action */
export const rangeOf = ({ least, most }) => ({ least: least ?? 0, most: most ?? 0 });

/** @param {BoardContext} board @param {Action} action @param {Child[]} beside */
export function amountForm(board, action, ...beside) {
  const { move, label } = action;
  const suggested = suggestedAmount(board, move);
  const typed = board.drafts[move] ?? suggested ?? String(action.least);
  const submit = () => {
    board.play(`${move} ${Number(typed)}`);
    board.draft({ [move]: undefined });
  };
  return form(
    "form.amount",
    submit,
    stepper(label, typed, rangeOf(action), (text) => board.draft({ [move]: text })),
    h(
      "button.button",
      { ...moveProps(board, move), classes: { main: suggested || !board.suggested } },
      label,
    ),
    beside,
  );
}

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

/** @param {BoardContext} board @param {CardFace} face */
const actionFor = ({ actions }, face) =>
  actions.find((action) => action.card && action.card.name === face.name);

/** @param {BoardContext} board @param {Seat} me */
export function ownCards(board, me) {
  if (!me.cards.some((face) => face.name))
    return me.cards.length > 0 && fan(me.cards, `seat-${me.seat}`);
  const count = me.cards.length;
  const across = Math.ceil(count / Math.ceil(count / MAX_PHONE_COLUMNS));
  const choosing = board.actions.some((action) => action.card);
  return h(
    "div.card-grid",
    { vars: { count, across }, classes: { choosing } },
    me.cards.map((face, n) => {
      const action = actionFor(board, face);
      const key = face.name ?? n;
      if (!action) return h("span.slot", { key }, card(face));
      const onclick = () => board.play(action.move);
      return h(
        "button.slot",
        { ...moveProps(board, action.move), type: "button", onclick },
        card(face),
      );
    }),
  );
}
