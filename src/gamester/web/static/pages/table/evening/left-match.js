// A match that was left on an earlier evening. Nothing moves until the host goes on with it or closes it.

import { h } from "../../../lib/dom.js";
import { formatList, formatSigned, say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { button, mainButton, verbatim } from "../../../ui/widgets.js";
import { scoreTable } from "../common/score-table.js";

const DAY = new Intl.DateTimeFormat(page.language, { dateStyle: "long" });

/** @param {TableContext} context */
export function leftMatchScreen(context) {
  const { room, scene, host } = context.state;
  return h(
    "section.left-match.paper.panel",
    null,
    h("header", null, h("h2", null, say("An unfinished match")), h("p", null, DAY.format(Number(room.left_at) * 1000))),
    scene &&
      scoreTable(
        `${context.game.title} · ${scene.progress}`,
        [say("Player"), room.points && say("Points"), say("Chips")],
        scene.seats.map(({ seat, name, points }) => ({
          name: verbatim(name),
          avatar: room.seats[seat].avatar,
          figures: [points, formatSigned(room.history.at(-1)?.[seat] ?? 0)], // of the finished deals
        })),
      ),
    host ? choices(context) : h("p", { role: "status" }, say("The host will choose whether to go on with it.")),
  );
}

/** With someone missing, the main choice is the one that loses them no chips. @param {TableContext} context */
function choices({ state: { room, match }, post }) {
  const absent = room.seats.filter(({ present, gone }) => !present || gone).map(({ name }) => name);
  const [goOnButton, closeButton] = absent.length ? [button, mainButton] : [mainButton, button];
  return h(
    "div.left-match-choices",
    null,
    h(
      "div.stack",
      null,
      goOnButton(say("Go on with it"), () => post("settings", { paused: false })),
      h(
        "p.about",
        null,
        absent.length
          ? say("Bots will play for those who are not here: {names}.", { names: formatList(absent) })
          : say("All its players are here."),
      ),
    ),
    h(
      "div.stack",
      null,
      closeButton(say("Close the match"), () => post("close", { match })),
      h("p.about", null, say("Its finished deals count for that evening, and not for tonight.")),
    ),
  );
}
