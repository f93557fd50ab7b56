// Controls made from a scene's actions, which serve for any game.

import { card, fan } from "../art/cards.js";
import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { button, form, stepper } from "../lib/widgets.js";

const MOST_ACROSS_A_PHONE = 9;

/** `aria-disabled` keeps the focus where `disabled` would drop it. @param {Moment} moment @param {string} move */
export const moveProps = (moment, move) => ({
  key: move,
  "data-move": move,
  "aria-disabled": moment.busy,
  "data-suggested": moment.suggested?.[0] === move,
});

/** The amount that is suggested for a move such as `bid`. @param {Moment} moment @param {string} [stem] */
export const suggestedAmount = ({ suggested }, stem) =>
  suggested
    ?.find((move) => move.startsWith(`${stem} `))
    ?.split(" ")
    .at(-1);

/** @param {Moment} moment @param {Action} action @param {boolean} main */
export const moveButton = (moment, { move, label }, main) =>
  button(prose(label), () => moment.play(move), {
    ...moveProps(moment, move),
    classes: { main: moment.suggested ? moment.suggested.includes(move) : main },
  });

/** @param {Action} action */
export const rangeOf = ({ least, most }) => ({ least: least ?? 0, most: most ?? 0 });

/** @param {Moment} moment @param {Action} action @param {Child[]} beside */
export function amountForm(moment, action, ...beside) {
  const { move, label } = action;
  const suggested = suggestedAmount(moment, move);
  const typed = moment.drafts[move] ?? suggested ?? String(action.least);
  const submit = () => {
    moment.play(`${move} ${Number(typed)}`);
    moment.draft({ [move]: undefined });
  };
  return form(
    "form.amount",
    submit,
    stepper(label, typed, rangeOf(action), (text) => moment.draft({ [move]: text })),
    h(
      "button.button",
      { ...moveProps(moment, move), classes: { main: suggested || !moment.suggested } },
      label,
    ),
    beside,
  );
}

/** Every action but those that are made by tapping a card in the hand. @param {Moment} moment */
export function actionControls(moment) {
  const inHand = new Set(moment.me?.cards.map((face) => actionFor(moment, face)));
  const actions = moment.actions.filter((action) => !inHand.has(action));
  return (
    actions.length > 0 &&
    h(
      "div.moves",
      null,
      actions.map((action, n) =>
        action.least === null ? moveButton(moment, action, n === 0) : amountForm(moment, action),
      ),
    )
  );
}

/** @param {Moment} moment @param {CardFace} face */
const actionFor = ({ actions }, face) =>
  actions.find((action) => action.card && action.card.name === face.name);

/** @param {Moment} moment @param {Seat} me */
export function ownCards(moment, me) {
  if (!me.cards.some((face) => face.name))
    return me.cards.length > 0 && fan(me.cards, `seat-${me.seat}`);
  const count = me.cards.length;
  const across = Math.ceil(count / Math.ceil(count / MOST_ACROSS_A_PHONE));
  const choosing = moment.actions.some((action) => action.card);
  return h(
    "div.spread",
    { vars: { count, across }, classes: { choosing } },
    me.cards.map((face, n) => {
      const action = actionFor(moment, face);
      const key = face.name ?? n;
      if (!action) return h("span.slot", { key }, card(face));
      const onclick = () => moment.play(action.move);
      return h(
        "button.slot",
        { ...moveProps(moment, action.move), type: "button", onclick },
        card(face),
      );
    }),
  );
}
