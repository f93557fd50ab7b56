// A page whose purpose is to be printed: the controls, and beside them the sheets.

import { h } from "../lib/dom.js";
import { mainButton } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { link, notice, show } from "./layout.js";

/**
 * @param {import("./rule-chooser.js").Chooser} chooser
 * @param {{title: string, advice: string, controls?: Child}} about
 * @param {Child} sheets
 */
export function showForPrinting(chooser, { title, advice, controls }, sheets) {
  const { game } = chooser;
  show(
    title,
    notice(chooser.problem),
    h(
      "div.press",
      null,
      h(
        "div.margin",
        null,
        h("h1", null, title),
        h("p", null, advice),
        h(
          "div.doors",
          null,
          mainButton(say("Print"), () => print()),
          link("a.button", `/rules/${game.name}${chooser.query}`, say("Read the full rules")),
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
