// After the last step: the game in a few lines, and where to go next.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { href } from "../../lib/platform.js";
import { loadValue } from "../../lib/storage.js";
import { withEmphasis } from "../../shared/lesson/emphasis.js";
import { againstBots, bestTable } from "../../shared/new-table/against-bots.js";
import { openTable } from "../../shared/new-table/open-table.js";
import { mainButton } from "../../ui/widgets.js";

/** @param {GameInfo} game */
const playBots = (game) => openTable(async () => againstBots(bestTable(game), loadValue("name")));

/** @param {string} path @param {string} label */
const link = (path, label) => h("a.button", { href: href(path) }, label);

/** Back to the day's deals or the challenge that offered this lesson, if one did. @param {GameInfo} game */
function firstStep(game) {
  const offered = loadValue("after-lesson");
  if (offered?.game !== game.name) return mainButton(say("Play against bots"), () => playBots(game));
  const label = offered.address.startsWith("/daily") ? say("Now the day's deals") : say("Now the challenge");
  return h("a.button.main", { href: href(offered.address) }, label);
}

/** @param {GameInfo} game @param {string[]} recap */
export const ending = (game, recap) =>
  h(
    "section.ending.paper",
    null,
    h(
      "h2",
      { tabindex: -1, mounted: (/** @type {HTMLElement} */ title) => title.focus() },
      say("Now you can teach it"),
    ),
    h(
      "ol",
      null,
      recap.map((line) => h("li", null, withEmphasis(line))),
    ),
    h(
      "div.next-steps",
      null,
      firstStep(game),
      link(`/rules/${game.name}`, say("Read the full rules")),
      link(`/rules/${game.name}/handout`, say("Print a handout")),
      link("/learn", say("Learn another game")),
    ),
  );
