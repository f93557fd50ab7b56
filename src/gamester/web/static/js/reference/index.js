// The list of rule pages.

import { emblem } from "../art/emblem.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { visuallyHidden } from "../lib/widgets.js";
import { link, notice, show } from "./layout.js";

/** @param {GameInfo} game */
function entry(game) {
  const here = `/rules/${game.name}`;
  return h(
    "li.paper",
    null,
    emblem(game),
    h(
      "div",
      null,
      h("h2", null, link("a", here, game.title)),
      h("p", null, game.line),
      h(
        "p.about",
        null,
        say("Players: {fewest}–{most}", { fewest: game.fewest, most: game.most }),
        " ",
        link("a.aside", `${here}/handout`, [
          say("Print a handout"),
          visuallyHidden(`: ${game.title}`),
        ]),
      ),
    ),
  );
}

show(
  say("Rules"),
  h(
    "div.heading",
    null,
    h("h1", null, say("Rules")),
    h(
      "p.line",
      null,
      say("Each game in full: pictures, a worked deal, the odds, and where every rule comes from."),
    ),
  ),
  notice(page.problem),
  h("ul.game-list", null, page.games.map(entry)),
);
