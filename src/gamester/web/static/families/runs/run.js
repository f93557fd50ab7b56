// The run on the cloth and the card that it needs, or the run that a lead would make.

import { fan } from "../../art/cards.js";
import { lastLine, pot, rowByKey } from "../../board/pieces.js";
import { seatAvatar } from "../../board/seats.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { richText } from "../../ui/rich-text.js";
import { verbatim } from "../../ui/widgets.js";
import { pointedLead, reachText } from "./leads.js";

/** @param {BoardContext} board */
export function runLine(board) {
  const { particulars } = board.scene;
  const lead = pointedLead(board);
  const wanted = lead?.wanted.map((name) => page.faces[name]);
  const next = wanted ? wanted.length > 0 && { cards: wanted, label: say("Then"), note: "" } : rowByKey(board, "needed");
  return h(
    "div.run-line",
    { classes: { "has-pot": particulars.has_pot, "has-needed": next } },
    particulars.has_pot && pot(board.scene.pot),
    lead ? preview(board, lead) : run(board),
    next &&
      h(
        "div.needed.fitted",
        { classes: { dead: next.note } },
        fan(next.cards, null),
        h("span.caption", null, next.note || next.label),
      ),
  );
}

/** @param {BoardContext} board @param {Lead} lead */
function preview(board, lead) {
  const cards = lead.cards.flatMap((name) => board.me?.cards.find((face) => face.name === name) ?? []);
  return h("div.run.preview", { "aria-hidden": true }, fan(cards, null), h("span.caption", null, reachText(board, lead)));
}

/** @param {BoardContext} board */
function run(board) {
  const row = rowByKey(board, "run");
  if (!row) return h("div.run", null, h("span.card.vacant"), h("span.caption", null, say("Any card starts a run")));
  const player = board.scene.seats[lastLine(board, "play")?.seat ?? -1];
  const stopped = !rowByKey(board, "needed") && !lastLine(board, "went_out");
  return h(
    "div.run",
    null,
    fan(row.cards, "run", (face, n) => labels(board, face, row.cards[n + 1])),
    h("span.caption", null, stopped ? say("The run has ended") : [row.label, player && [" · ", verbatim(player.name)]]),
  );
}

/** Whose it is, on the last of each player's cards; and what the 9♦ stands for. @param {BoardContext} board @param {CardFace} face @param {CardFace} [next] */
function labels(board, face, next) {
  /** @param {CardFace} [card] */
  const playerOf = (card) =>
    board.shownLines.find((line) => line.kind === "play" && line.cards.some(({ name }) => name === card?.name))?.seat ?? null;
  const seat = playerOf(face);
  const replaced = face.name === "9D" && board.scene.particulars.stands_for;
  return [
    seat !== null && seat !== playerOf(next) && seatAvatar(board, seat),
    replaced && h("span.stands-for", null, richText(say("as {card}", { card: replaced }))),
  ];
}
