// The rules on the two sides of a sheet, each in the largest type that fits.

import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { childrenOf } from "../html.js";
import { printoutLink, rulesLink } from "../layout.js";
import { pictureSlots } from "../pictures.js";
import { RuleChooser } from "../rule-chooser.js";
import { showForPrinting } from "./print-layout.js";

// Letter leaves 255 mm between the margins. The rest is for printers that break lines differently.
const TALLEST_PX = (247 * 96) / 25.4;
const FIRST_SIDE_PT = { largest: 19, withPictures: 11, smallest: 11 };
const SECOND_SIDE_PT = { largest: 13, withPictures: 9, smallest: 7 };

const chooser = new RuleChooser(draw, undefined, "/handout");
// The text for other rules comes without it.
const lessonLink = childrenOf(/** @type {Element} */ (chooser.text.querySelector(".lesson-link")), {});

function draw() {
  const { game, text, query } = chooser;
  const scoreSheet = `/rules/${game.name}/score-sheet${query}`;
  const about = {
    title: say("{game}: a handout", { game: game.title }),
    advice: say("Both sides of a sheet of A4 or Letter, with all that you need to play with real cards."),
    controls: [rulesLink("a.button", scoreSheet, say("Print a score sheet")), printoutLink(chooser)],
  };
  const slots = { ...pictureSlots(game), "lesson-link": () => h("div.lesson-link", null, lessonLink) };
  showForPrinting(chooser, about, childrenOf(text.querySelector(".sheets") ?? text, slots));
  fit(".table-card", FIRST_SIDE_PT);
  fit(".handout", SECOND_SIDE_PT);
}

/** @param {string} selector @param {typeof FIRST_SIDE_PT} sizes */
function fit(selector, sizes) {
  const sheet = /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @param {number} smallest */
  function fits(smallest) {
    for (let size = sizes.largest; size >= smallest; size -= 0.25) {
      sheet.style.setProperty("--type", `${size}pt`);
      if (sheet.offsetHeight <= TALLEST_PX) return true;
    }
    return false;
  }
  sheet.toggleAttribute("data-measuring", true);
  sheet.toggleAttribute("data-no-pictures", false);
  if (!fits(sizes.withPictures)) {
    sheet.toggleAttribute("data-no-pictures", true);
    fits(sizes.smallest);
  }
  sheet.toggleAttribute("data-measuring", false);
}

draw();
