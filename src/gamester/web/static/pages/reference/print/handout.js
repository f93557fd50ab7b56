// The rules on one sheet, in the largest type that fits.

import { say } from "../../../lib/i18n.js";
import { childrenOf } from "../html.js";
import { printoutLink } from "../layout.js";
import { pictureSlots } from "../pictures.js";
import { RuleChooser } from "../rule-chooser.js";
import { showForPrinting } from "./print-layout.js";

// Letter leaves 255 mm between the margins. The rest is for printers that break lines differently.
const TALLEST_PX = (247 * 96) / 25.4;
const LARGEST_PT = 13;
const SMALLEST_WITH_PICTURES_PT = 9;
const SMALLEST_PT = 7;

const chooser = new RuleChooser(draw, undefined, "/handout");

function draw() {
  const { game, text } = chooser;
  const about = {
    title: say("{game}: a handout", { game: game.title }),
    advice: say("One sheet of A4 or Letter, with all that you need to play with real cards."),
    controls: printoutLink(chooser),
  };
  const sheets = text.querySelector(".sheets") ?? text;
  showForPrinting(chooser, about, childrenOf(sheets, pictureSlots(game)));
  fit(/** @type {HTMLElement} */ (document.querySelector(".handout")));
}

/** @param {HTMLElement} sheet */
function fit(sheet) {
  /** @param {number} smallest */
  function fits(smallest) {
    for (let size = LARGEST_PT; size >= smallest; size -= 0.25) {
      sheet.style.setProperty("--type", `${size}pt`);
      if (sheet.offsetHeight <= TALLEST_PX) return true;
    }
    return false;
  }
  sheet.toggleAttribute("data-measuring", true);
  sheet.toggleAttribute("data-no-pictures", false);
  if (!fits(SMALLEST_WITH_PICTURES_PT)) {
    sheet.toggleAttribute("data-no-pictures", true);
    fits(SMALLEST_PT);
  }
  sheet.toggleAttribute("data-measuring", false);
}

draw();
