// The whole pack, a row to each suit and a column to each rank. One's own cards lie in their
// places, so sequences and stops can be seen; the other places show what has gone.

import { indexOf, markSign, suitOf } from "../../art/cards.js";
import { suitSign } from "../../art/suits.js";
import { cardSlots } from "../../board/dock/hand.js";
import { rowByKey } from "../../board/pieces.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { visuallyHidden } from "../../ui/widgets.js";
import { leadsOf, pointedLead, reachText } from "./leads.js";

export const ROW_SUITS = ["C", "D", "S", "H"]; // black, red, black, red

/** @param {CardFace[]} [faces] */
const names = (faces = []) => new Set(faces.map((face) => face.name));

/** @param {CardFace} face */
const index = (face) => [h("b", { classes: { ten: indexOf(face).length > 1 } }, indexOf(face)), markSign(face) || suitSign(suitOf(face))];

/** A card too narrow for a picture. @param {CardFace} face */
const narrowCard = (face) =>
  h(
    "span.card.narrow",
    { role: "img", "aria-label": face.spoken, globalKey: face.name, "data-suit": suitOf(face), classes: { marked: face.mark } },
    index(face),
  );

/** @param {BoardContext} board */
export function pack(board) {
  const { scene, me } = board;
  const rows = ROW_SUITS.map((suit) => Object.values(page.faces).filter((face) => suitOf(face) === suit));
  const all = rows.flat();
  const gone = names(["gone", "removed"].flatMap((key) => rowByKey(board, key)?.cards ?? []));
  const lead = pointedLead(board);
  const wanted = lead ? new Set(lead.wanted) : names(rowByKey(board, "needed")?.cards);
  const slots = ownSlots(board, rows);
  const seen = scene.seats.flatMap(({ cards }) => cards.filter(({ name }) => name));
  const isOpen = me && all.length === gone.size + seen.length;
  const spoken = all.filter((face) => gone.has(face.name)).map((face) => face.spoken);
  /** @param {CardFace} face */
  const gap = (face) =>
    h(
      "span.gap",
      { key: face.name, "aria-hidden": true, classes: { gone: gone.has(face.name), wanted: wanted.has(face.name) } },
      index(face),
    );
  return h(
    "div.pack",
    { classes: { leading: Object.keys(leadsOf(board)).length } },
    rows.map((row) =>
      h("div.suit-row", { "data-suit": suitOf(row[0]) }, row.map((face) => slots.get(face.name) ?? gap(face))),
    ),
    visuallyHidden(say("Cards gone: {cards}", { cards: spoken.join(", ") || "—" })),
    h(
      "p.key",
      { "aria-hidden": true },
      h("span", null, h("i"), isOpen ? say("your opponent’s") : say("not seen yet")),
      h("span", null, h("i.gone"), say("gone")),
      me && h("span", null, h("i.stop"), say("a stop")),
    ),
  );
}

/** By the card's name. @param {BoardContext} board @param {CardFace[][]} rows */
function ownSlots(board, rows) {
  const held = new Map(board.me?.cards.map((face) => [face.name, face]));
  const faces = rows.flat().flatMap(({ name }) => held.get(name) ?? []);
  const carried = pointedLead(board)?.cards ?? [];
  const slots = cardSlots(board, faces, narrowCard, (face) => {
    const name = face.name ?? "";
    const row = rows[ROW_SUITS.indexOf(suitOf(face))];
    const column = row.findIndex((each) => each.name === name);
    const stop = board.scene.particulars.stops.includes(name);
    const lead = leadsOf(board)[name];
    return {
      preview: lead && reachText(board, lead),
      classes: {
        first: !held.has(row[column - 1]?.name),
        last: !held.has(row[column + 1]?.name),
        stop,
        carried: carried.includes(name),
      },
    };
  });
  return new Map(faces.map(({ name }, n) => [name, slots[n]]));
}
