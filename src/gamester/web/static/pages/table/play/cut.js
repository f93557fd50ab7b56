// The cut for deal, which opens a match.

import { card } from "../../../art/cards.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { countdown } from "../../../ui/countdown.js";
import { verbatim } from "../../../ui/widgets.js";
import { readyButton } from "./play.js";

/** @param {TableContext} context */
export function cutForDeal(context) {
  const { room, view, scene } = context.state;
  const ends = context.deadline("cut");
  if (!ends || !view || !scene) return null;
  const dealer = scene.seats[view.dealer];
  return h(
    "section.cut",
    {
      "aria-label": say("The cut for deal"),
      classes: { crowded: room.cut.flat().length > 8 || room.cut.length > 1 },
    },
    h("h2", null, say("The cut for deal")),
    h("p", null, context.game.cut),
    room.cut.map((round, n) => [
      n > 0 && h("p", null, say("A tie, so they cut again")),
      h(
        "ul",
        null,
        round.map(({ seat, card: name }, place) =>
          h(
            "li",
            {
              vars: { place },
              classes: { chosen: seat === view.dealer && n === room.cut.length - 1 },
            },
            card(page.faces[name], null),
            verbatim(scene.seats[seat].name),
          ),
        ),
      ),
    ]),
    h("p.verdict", { role: "status" }, verbatim(dealer.name), ` — ${dealer.role}`),
    h("div.next", null, readyButton(context, say("Begin")), countdown(ends)),
  );
}
