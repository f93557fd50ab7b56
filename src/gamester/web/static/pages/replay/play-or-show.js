// What a link opens on if its deal is to be played: a seat to take, and no card in sight.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { currentAddress } from "../../lib/platform.js";
import { openTable } from "../../shared/new-table/open-table.js";
import { button, field, mainButton, select } from "../../ui/widgets.js";

/** @param {{deal: number, made: number, side: ReplaySide}} position */
export const hashToPlay = ({ deal, made, side }) => `play&deal=${deal}&move=${made + 1}${side === null ? "" : `&side=${side}`}`;

/**
 * Null if the address asks for no play.
 * @param {import("../../shared/records/record.js").OpenedRecord} record @param {() => void} show
 */
export function playOrShow(record, show) {
  const asked = new URLSearchParams(currentAddress().hash.slice(1));
  if (!asked.has("play")) return null;
  const { title, players, deals } = record.outline;
  const [deal, move, side] = ["deal", "move", "side"].map((name) => parseInt(asked.get(name) ?? ""));
  const toAct = deals[deal - 1]?.toAct[move - 1];
  if (toAct === undefined) return h("p.notice", { role: "alert" }, say("This link is damaged or cut short. Ask for the whole link, or for the record."));
  const position = { deal, made: move - 1, side: null, toAct, description: "" };
  let seat = side in players ? side : toAct;
  const play = () => openTable(async () => ({ ...(await record.ask("position", position)), seat }), "", "/ui/prepared");
  return [
    h("h2", null, title),
    h("p", null, say("You have been sent a deal to play against bots. Play it before you look at the cards.")),
    field(
      say("Your seat"),
      select(
        players.map((label, value) => ({ value, label })),
        seat,
        (chosen) => (seat = chosen),
      ),
    ),
    mainButton(say("Play this deal"), play),
    button(say("Show the cards"), show),
  ];
}
