// A step away from the results: the figures, the chart, the last bill and the record.

import { bill, ownSeats } from "../../../board/bill.js";
import { boardOf } from "../../../board/family.js";
import { h } from "../../../lib/dom.js";
import { formatSigned, say } from "../../../lib/i18n.js";
import { href } from "../../../lib/platform.js";
import { button, dialog, verbatim } from "../../../ui/widgets.js";
import { downloadButton } from "../common/record.js";
import { sharedSeats, shownName } from "../common/room.js";
import { scoreTable } from "../common/score-table.js";
import { slot } from "../core/draw.js";
import { table } from "../core/state.js";
import { chart } from "./chart.js";

/** @param {Seat} seat */
export const scoreOf = ({ points, balance }) => points ?? balance;

/** @param {Scene} scene */
export const ranking = ({ seats }) => [...seats].sort((a, b) => scoreOf(b) - scoreOf(a));

/** It stays open if the host moves on, with what is left to show. @param {TableContext} context */
export function detailsDialog(context) {
  const { state, open } = context;
  const { scene, room } = state;
  const played = Boolean(scene?.winners.length);
  const details = dialog(
    say("Details"),
    () => open(null),
    h(
      "div.stack",
      null,
      played && [
        room.you !== null && h("a.button", { href: href(`/replay/${table.code}/${state.match}`) }, say("Replay and review")),
        button(say("The last bill"), () => open(lastBillDialog)),
        room.you !== null && downloadButton(context),
      ],
      slot("resultsButtons", context),
    ),
    played && matchPanels(state),
    room.evening.length > 0 && eveningPanel(room),
    slot("resultsPanel", context),
  );
  details.props.classes = { "has-chart": played };
  return details;
}

/** @param {TableContext} context */
function lastBillDialog(context) {
  const { scene, room } = context.state;
  const last = room.last_bill ?? scene?.bill;
  if (!scene || !last) return detailsDialog(context);
  return dialog(say("The last bill"), () => context.open(detailsDialog), bill(last, ownSeats(scene, sharedSeats(room))));
}

/** @param {TableState} state */
function matchPanels({ scene, view, room }) {
  if (!scene || !view) return null;
  const ranked = ranking(scene).map((seat) => ({ ...seat, avatar: room.seats[seat.seat].avatar }));
  const title = room.points ? say("Points, deal by deal") : boardOf(scene).chartTitle();
  return [
    h(
      "section.standings",
      null,
      scoreTable(
        say("This match"),
        [say("Player"), room.points && say("Points"), say("Chips")],
        ranked.map((seat) => ({
          name: verbatim(seat.name),
          avatar: seat.avatar,
          figures: [seat.points, formatSigned(seat.balance)],
        })),
      ),
    ),
    h(
      "section.progress",
      null,
      h("h3", null, title),
      chart(room.points ?? room.history, view.deal_number - Number(scene.bill?.undone), ranked, title),
    ),
  ];
}

/** @param {Room} room */
const eveningPanel = (room) =>
  h(
    "section.evening",
    null,
    scoreTable(
      say("The evening so far"),
      [say("Player"), say("Wins"), say("Chips")],
      room.evening.map(({ name, avatar, wins, chips }) => ({
        name: verbatim(shownName(room, name)),
        avatar,
        figures: [wins, formatSigned(chips)],
      })),
    ),
  );
