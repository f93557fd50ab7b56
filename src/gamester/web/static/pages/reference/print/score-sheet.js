// A score sheet to print.

import { say } from "../../../lib/i18n.js";
import { childrenOf } from "../html.js";
import { rulesLink } from "../layout.js";
import { RuleChooser } from "../rule-chooser.js";
import { showForPrinting } from "./print-layout.js";

const chooser = new RuleChooser(draw, undefined, "/score-sheet");

function draw() {
  const { game, text, query } = chooser;
  const about = {
    title: say("{game}: a score sheet", { game: game.title }),
    advice: say("A sheet of A4 or Letter for keeping the score by hand."),
    controls: rulesLink("a.button", `/rules/${game.name}/handout${query}`, say("Print a handout")),
  };
  showForPrinting(chooser, about, childrenOf(text.querySelector(".sheets") ?? text, {}));
}

draw();
