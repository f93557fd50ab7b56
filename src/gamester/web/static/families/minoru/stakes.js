// Under the track: what each horse would win or cost, and the banker's button.

import { h } from "../../lib/dom.js";
import { formatSigned, say } from "../../lib/i18n.js";
import { mainButton } from "../../ui/widgets.js";
import { allBets, seatGainIf } from "./bets.js";
import { waitingRow } from "./race.js";

/** @param {Scene} scene */
export const bankerOf = (scene) => /** @type {Seat} */ (scene.seats.find(({ role }) => role));

/** One's own result for each winner. A screen that is nobody's shows the bank's. @param {BoardContext} board */
export function outcomes({ scene, me }) {
  const seat = me ?? bankerOf(scene);
  if (!seat.role && !allBets(scene).some((bet) => bet.seat === seat.seat)) return null;
  const caption = !me
    ? say("What each horse would win or cost the bank")
    : me.role
      ? say("As the bank, you would win or pay")
      : say("What each horse would win or cost you");
  return h(
    "div.outcomes",
    null,
    h("p", null, caption),
    h(
      "dl",
      null,
      scene.track.map((lane) => {
        const gain = seatGainIf(scene, seat, lane);
        const close = lane.position + 1 >= lane.steps;
        return h(
          "div",
          { key: lane.key, classes: { [lane.colour]: true, close, gains: gain > 0 } },
          h("dt", null, lane.label),
          h("dd", null, formatSigned(gain)),
        );
      }),
    ),
  );
}

/** It stays in place all through the race, so that no tap misses it. @param {BoardContext} board */
export function turnButton(board) {
  const { turnRow, me, scene } = board;
  if (!turnRow) return null;
  const row = board.pausedText ? null : waitingRow(board.pendingLines);
  const turn = () =>
    row !== null &&
    board.act(() => {
      board.hurry();
      turnRow(row);
    });
  const label = me?.role ? say("Turn the cards") : say("{name}, turn the cards", { name: bankerOf(scene).name });
  return mainButton(label, turn, { "aria-disabled": row === null || board.busy, "data-turn-row": true });
}
