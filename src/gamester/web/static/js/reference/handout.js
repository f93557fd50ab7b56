// The rules on one sheet, in the largest type that fits.

import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { ruleLabels } from "../lib/rule-choice.js";
import { printoutLink } from "./layout.js";
import { paragraphs } from "./passages.js";
import { picture } from "./pictures.js";
import { showForPrinting } from "./print-layout.js";
import { RuleChooser } from "./rule-chooser.js";

// Letter leaves 255 mm between the margins. The rest is for printers that break lines differently.
const TALLEST_PX = (247 * 96) / 25.4;
const LARGEST_PT = 13;
const SMALLEST_WITH_PICTURES_PT = 9;
const SMALLEST_PT = 7;

const chooser = new RuleChooser(draw);

function draw() {
  const { game, book } = chooser;
  const about = {
    title: say("{game}: a handout", { game: game.title }),
    advice: say("One sheet of A4 or Letter, with all that you need to play with real cards."),
    controls: printoutLink(chooser),
  };
  showForPrinting(
    chooser,
    about,
    h(
      "article.printed.handout",
      null,
      h(
        "header",
        null,
        h("h2", null, game.title),
        h("p", null, game.line),
        h("p.agreed", null, ruleLabels(book.formValues).join(" · ")),
      ),
      h(
        "div.columns",
        null,
        [...book.rules, ...book.common].map(rule),
        book.caution &&
          h(
            "section",
            null,
            book.chances.map((each) => paragraphs(each)),
          ),
        book.shares.length > 0 && shares(book.shares),
      ),
    ),
  );
  fit(/** @type {HTMLElement} */ (document.querySelector(".handout")));
}

/** @param {RulePassage} passage @param {number} place */
function rule(passage, place) {
  const heading = h("strong", null, `${place + 1}. `, passage.title && `${passage.title}. `);
  return h(
    "section",
    null,
    paragraphs(passage, false, heading),
    picture(chooser.game, passage.picture),
  );
}

/** @param {RuleBook["shares"]} tables */
function shares(tables) {
  /** @param {string} label @param {keyof RuleBook["shares"][number]} key */
  const row = (label, key) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      tables.map((each) => h("td", null, each[key])),
    );
  return h(
    "table.shares",
    null,
    h(
      "tbody",
      null,
      row(say("Number of players"), "players"),
      row(say("Cards each"), "hand"),
      tables.some(({ out }) => out > 1) && row(say("Cards taken out"), "out"),
    ),
  );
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
