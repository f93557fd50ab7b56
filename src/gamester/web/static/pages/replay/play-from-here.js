// The dialog that opens a table at a replay's position.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { openTable } from "../../shared/new-table/open-table.js";
import { botKinds } from "../../shared/rules/rules-form.js";
import { dialog, field, mainButton, select } from "../../ui/widgets.js";

/**
 * @param {import("../../shared/records/record.js").OpenedRecord} record
 * @param {ReplayPosition} position
 * @param {() => void} redraw
 * @param {() => void} close
 */
export function playDialog(record, position, redraw, close) {
  const seats = record.outline.players.map((label, value) => ({ value, label }));
  const chosen = { seat: position.side ?? position.toAct, bot: "casual" };
  let [isOpen, waiting] = [true, false];

  async function makeBody() {
    const body = await record.ask("position", position);
    return isOpen ? { ...body, ...chosen } : null;
  }

  async function play() {
    waiting = true;
    redraw();
    await openTable(makeBody, "", "/ui/prepared");
    waiting = false;
    redraw();
  }

  function onClose() {
    isOpen = false;
    close();
  }

  return () =>
    dialog(
      say("Play from here"),
      onClose,
      h("p", null, position.description),
      h(
        "div.pair",
        null,
        field(
          say("Your seat"),
          select(seats, chosen.seat, (seat) => (chosen.seat = seat)),
        ),
        field(
          say("The bots' skill"),
          select(botKinds(), chosen.bot, (bot) => (chosen.bot = bot)),
        ),
      ),
      h("p.about", null, say("You play this deal to its end. The table marks it as prepared.")),
      mainButton(waiting ? say("Opening the table…") : say("Play against bots"), play, {
        classes: { wide: true },
        autofocus: true,
      }),
    );
}
