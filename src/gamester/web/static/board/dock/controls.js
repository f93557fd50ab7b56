// Controls made from a scene's actions, which serve for any game.

import { card, fan } from "../../art/cards.js";
import { h } from "../../lib/dom.js";
import { richText } from "../../ui/rich-text.js";
import { button } from "../../ui/widgets.js";
import { amountBox, amountDraft, formWithAmounts, rangeOf, wholeNumber } from "./amount.js";

const MAX_PHONE_COLUMNS = 9;
const FLICK_PX = 24;
let flickFrom = 0;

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

/** @param {() => unknown} play */
const onTapOrFlick = (play) => ({
  onclick: play,
  /** @param {PointerEvent} event */
  onpointerdown(event) {
    flickFrom = event.clientY;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  },
  /** @param {PointerEvent} event */
  onpointerup(event) {
    if (flickFrom - event.clientY > FLICK_PX) play();
  },
});

/** The table lays it, and those after it, when its turn comes. @param {BoardContext} board @param {string} first */
async function layStretch(board, first) {
  board.draft({ tapped: first });
  await board.order({ tap: first });
  board.draft({ tapped: undefined });
}

/** @param {Seat} me */
export const seesOwnCards = (me) => me.cards.some((face) => face.name);

/** @param {BoardContext} board @param {Seat} me */
export function ownCards(board, me) {
  if (!seesOwnCards(me)) return me.cards.length > 0 && fan(me.cards, `seat-${me.seat}`);
  const count = me.cards.length;
  const across = Math.ceil(count / Math.ceil(count / MAX_PHONE_COLUMNS));
  const toLay = board.orders?.to_lay ?? [];
  const tapped = board.orders?.tapped || board.drafts.tapped === toLay[0];
  const choosing = board.actions.some((action) => action.card);
  return h(
    "div.card-grid",
    { vars: { count, across }, classes: { choosing } },
    me.cards.map((face, n) => {
      const action = actionFor(board, face);
      const key = face.name ?? n;
      const rising = toLay.includes(face.name ?? "");
      if (!action && !rising) return h("span.slot", { key }, card(face));
      const play = () =>
        action && !rising ? board.play(action.move) : board.act(() => layStretch(board, toLay[0]));
      return h(
        "button.slot",
        {
          ...(action && moveProps(board, action.move)),
          ...onTapOrFlick(play),
          key,
          type: "button",
          classes: { rising, tapped: rising && tapped },
        },
        card(face),
      );
    }),
  );
}
