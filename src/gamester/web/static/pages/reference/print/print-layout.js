// The layout of a printable page: controls beside the sheets.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { mainButton } from "../../../ui/widgets.js";
import { notice, rulesLink, show } from "../layout.js";

let waitingToPrint = false;

/** @param {import("../rule-chooser.js").RuleChooser} chooser */
async function printWhenRead({ form }) {
  if (waitingToPrint) return;
  waitingToPrint = true;
  const choice = await form.read();
  waitingToPrint = false;
  if (choice) print();
}

/**
 * @param {import("../rule-chooser.js").RuleChooser} chooser
 * @param {{title: string, advice: string, controls?: Child}} about
 * @param {Child} sheets
 */
export function showForPrinting(chooser, { title, advice, controls }, sheets) {
  const { game } = chooser;
  show(
    notice(chooser.problem),
    h(
      "div.print-layout",
      null,
      h(
        "div.sidebar",
        null,
        h("h1", null, title),
        h("p", null, advice),
        h(
          "div.actions",
          null,
          mainButton(say("Print"), () => printWhenRead(chooser)),
          rulesLink("a.button", `/rules/${game.name}${chooser.query}`, say("Read the full rules")),
        ),
        controls,
        h(
          "details.paper.choices",
          null,
          h("summary", null, say("Change the rules")),
          chooser.fields(),
        ),
      ),
      h("div.sheets", null, sheets),
    ),
  );
}
