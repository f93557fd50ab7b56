// After a match: the winner, how it went, and the evening so far.

import { icon } from "../art/icons.js";
import { bill } from "../board/bill.js";
import { h } from "../lib/dom.js";
import { keepFitted } from "../lib/fit.js";
import { page } from "../lib/page.js";
import { button, mainButton, sheet } from "../lib/widgets.js";
import { say, signed } from "../lib/i18n.js";
import { chart, swatch } from "./chart.js";
import { qrCorner } from "./invitation.js";

/** @param {Visit} visit */
export function results(visit) {
  const { state, open } = visit;
  const { scene, room, view } = state;
  if (!scene || !view) return null;
  const undone = view.events.some(({ details }) => details?.undone);
  const deals = view.deal_number - Number(undone);
  const ranked = [...scene.seats].sort((a, b) => (b.points ?? b.balance) - (a.points ?? a.balance));
  const lastBill = scene.bill;
  const title = room.points
    ? say("Points, deal by deal")
    : visit.game.family === "minoru"
      ? say("Chips, race by race")
      : say("Chips, deal by deal");
  return h(
    "div.results",
    null,
    h(
      "header.winner",
      null,
      icon("crown"),
      h(
        "h2",
        { tabindex: -1, mounted: (/** @type {HTMLElement} */ heading) => heading.focus() },
        scene.status,
      ),
    ),
    h(
      "section.standings.paper.panel",
      null,
      table(
        say("This match"),
        [say("Player"), room.points && say("Points"), say("Chips")],
        ranked.map((seat) => ({
          name: [
            swatch(seat.seat),
            scene.winners.includes(seat.seat) && icon("crown"),
            h("bdi", null, seat.name),
          ],
          figures: [seat.points, signed(seat.balance)],
        })),
      ),
    ),
    h(
      "section.progress.paper.panel",
      null,
      h("h3", null, title),
      chart(room.points ?? room.history, deals, ranked, title),
    ),
    h(
      "section.evening.paper.panel",
      null,
      table(
        say("The evening so far"),
        [say("Player"), say("Wins"), say("Chips")],
        room.evening.map(({ name, wins, chips }) => ({
          name: h("bdi", null, name),
          figures: [wins, signed(chips)],
        })),
      ),
    ),
    h(
      "div.go",
      null,
      state.host ? again(visit) : h("p", null, say("The host will choose what comes next.")),
      lastBill &&
        button(say("The last bill"), () =>
          open(() => sheet(say("The last bill"), () => open(null), bill(lastBill))),
        ),
      room.you !== null && [
        button(say("Download the record"), visit.downloadRecord),
        h(
          "a.button",
          { href: `${page.prefix}/replay/${room.code}/${state.match}` },
          say("Replay and review"),
        ),
      ],
    ),
    state.seat === null && h("div.corner", null, qrCorner(room)),
  );
}

/** @param {Visit} visit */
function again({ state, ask }) {
  const toLobby = () => ask("next", { match: state.match });
  return [
    mainButton(say("Play again"), async () => (await toLobby()) && ask("start")),
    button(say("Another game"), toLobby),
  ];
}

/**
 * @param {string} caption
 * @param {(string | null)[]} heads
 * @param {{name: Child, figures: (string | number | null)[]}[]} rows
 */
const table = (caption, heads, rows) =>
  h(
    "div.scroller",
    { tabindex: 0, role: "group", "aria-label": caption, mounted: keepFitted },
    h(
      "table",
      null,
      h("caption", null, caption),
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((head) => head && h("th", { scope: "col" }, head)),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map(({ name, figures }) =>
          h(
            "tr",
            null,
            h("th", { scope: "row" }, h("span.entrant", null, name)),
            figures.map((value) => value !== null && h("td", null, value)),
          ),
        ),
      ),
    ),
  );
