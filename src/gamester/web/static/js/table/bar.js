// The top bar of a table's page.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { heading } from "../lib/heading.js";
import { say } from "../lib/i18n.js";
import { iconButton, languageLink, verbatim } from "../lib/widgets.js";
import { menu } from "./menu.js";
import { reactionPicker } from "./reactions.js";
import { rulesDialog } from "./rules.js";

/** @param {TableState} state @returns {Child} */
function subtitle({ scene, room }) {
  if (room.name) return [scene?.progress && `${scene.progress} · `, verbatim(room.name)];
  return scene?.progress || say("Table {code}", { code: room.code });
}

/** @param {TableContext} context @param {{shownLines: Line[]}} play */
export function topBar(context, play) {
  const { state, game, me, open } = context;
  return h(
    "header.bar",
    null,
    heading(game.title, subtitle(state)),
    !state.scene && languageLink(),
    h(
      "button.rules-button",
      { type: "button", onclick: () => open(rulesDialog) },
      icon("book"),
      h("span", null, say("Rules")),
    ),
    me && !me.gone && state.scene && iconButton("smile", say("React"), () => open(reactionPicker)),
    iconButton("menu", say("Menu"), () => open((now) => menu(now, play.shownLines))),
  );
}
