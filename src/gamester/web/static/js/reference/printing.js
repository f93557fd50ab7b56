// A page whose purpose is to be printed: the controls, and beside them the sheets.

import { h } from "../kit/dom.js";
import { mainButton } from "../kit/widgets.js";
import { say } from "../kit/words.js";
import { link, notice, show } from "./frame.js";

/**
 * @param {import("./choosing.js").Chooser} chooser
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
