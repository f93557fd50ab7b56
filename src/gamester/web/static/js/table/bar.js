// The strip along the top of a table's page.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { iconButton, languageLink } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { heading } from "../lib/heading.js";
import { menu } from "./menu.js";
import { reactionPicker } from "./reactions.js";
import { rulesSheet } from "./rules.js";

/** @param {Visit} visit @param {{told: Line[]}} play */
export function topBar(visit, play) {
  const { state, game, me, open } = visit;
  return h(
    "header.bar",
    null,
    heading(game.title, state.scene?.progress || say("Table {code}", { code: state.room.code })),
    !state.scene && languageLink(),
    h(
      "button.rules-button",
      { type: "button", onclick: () => open(rulesSheet) },
      icon("book"),
      h("span", null, say("Rules")),
    ),
    me && state.scene && iconButton("smile", say("React"), () => open(reactionPicker)),
    iconButton("menu", say("Menu"), () => open((now) => menu(now, play.told))),
  );
}
