// After a match: the winner, how it went, and the evening so far.

import { icon } from "../../../art/icons.js";
import { bill } from "../../../board/bill.js";
import { boardOf } from "../../../board/family.js";
import { h } from "../../../lib/dom.js";
import { formatSigned, say } from "../../../lib/i18n.js";
import { href } from "../../../lib/platform.js";
import { qrCorner } from "../../../shared/invitation/invitation.js";
import { button, dialog, mainButton, verbatim } from "../../../ui/widgets.js";
import { tryAgainButton } from "../common/prepared.js";
import { downloadButton } from "../common/record.js";
import { hasSeat } from "../common/room.js";
import { scoreTable } from "../common/score-table.js";
import { slot } from "../core/draw.js";
import { table } from "../core/state.js";
import { chart, swatch } from "./chart.js";
import { dailyLinks, dailyPanel } from "./daily.js";
import { settleUpButton } from "./settling.js";

/** @param {TableContext} context */
export function resultsScreen(context) {
  const { state, open } = context;
  const { scene, room, view } = state;
  if (!scene || !view) return null;
  const played = scene.winners.length > 0; // or else it ended before any deal was finished
  const lastBill = played && scene.bill;
  const extraPanels = slot("resultsPanel", context);
  return h(
    "div.results",
    { classes: { "has-corner": !hasSeat(state), "has-extra-panel": extraPanels.length } },
    h(
      "header.winner",
      null,
      played && icon("crown"),
      h(
        "h2",
        { tabindex: -1, mounted: (/** @type {HTMLElement} */ heading) => heading.focus() },
        scene.status,
      ),
    ),
    dailyPanel(context),
    played && matchPanels(scene, view, room),
    room.evening.length > 0 && eveningPanel(room),
    extraPanels,
    h(
      "div.page-actions",
      null,
      !room.locked &&
        (state.host
          ? playAgainButtons(context)
          : h("p", null, say("The host will choose what comes next."))),
      lastBill &&
        button(say("The last bill"), () =>
          open(() => dialog(say("The last bill"), () => open(null), bill(lastBill))),
        ),
      played && !room.locked && settleUpButton(context),
      slot("resultsButtons", context),
      played && room.you !== null && recordButtons(context),
      room.locked && dailyLinks(),
    ),
    !hasSeat(state) && h("div.corner", null, qrCorner(room)),
  );
}

/** @param {Scene} scene @param {NonNullable<TableState["view"]>} view @param {Room} room */
function matchPanels(scene, view, room) {
  const undone = view.events.some(({ details }) => details?.undone);
  const deals = view.deal_number - Number(undone);
  const ranked = [...scene.seats].sort((a, b) => (b.points ?? b.balance) - (a.points ?? a.balance));
  const title = room.points ? say("Points, deal by deal") : boardOf(scene).chartTitle();
  return [
    h(
      "section.standings.paper.panel",
      null,
      scoreTable(
        say("This match"),
        [say("Player"), room.points && say("Points"), say("Chips")],
        ranked.map((seat) => ({
          name: [
            swatch(seat.seat),
            scene.winners.includes(seat.seat) && icon("crown"),
            verbatim(seat.name),
          ],
          figures: [seat.points, formatSigned(seat.balance)],
        })),
      ),
    ),
    h(
      "section.progress.paper.panel",
      null,
      h("h3", null, title),
      chart(room.points ?? room.history, deals, ranked, title),
    ),
  ];
}

/** @param {Room} room */
const eveningPanel = (room) =>
  h(
    "section.evening.paper.panel",
    null,
    scoreTable(
      say("The evening so far"),
      [say("Player"), say("Wins"), say("Chips")],
      room.evening.map(({ name, wins, chips }) => ({
        name: verbatim(name),
        figures: [wins, formatSigned(chips)],
      })),
    ),
  );

/** @param {TableContext} context */
const recordButtons = (context) => [
  downloadButton(context),
  h(
    "a.button",
    { href: href(`/replay/${table.code}/${context.state.match}`) },
    say("Replay and review"),
  ),
];

/** @param {TableContext} context */
function playAgainButtons(context) {
  const { state, post } = context;
  const toLobby = () => post("next", { match: state.match });
  const playAgain = async () => (await toLobby()) && post("start");
  const again = tryAgainButton(context);
  return [
    again,
    again ? button(say("Shuffle and play"), playAgain) : mainButton(say("Play again"), playAgain),
    button(say("Another game"), () => post("open-vote", { match: state.match })),
  ];
}
