// The top bar of a table's page, which opens the rules and the menu.

import { icon } from "../../../art/icons.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { capabilities } from "../../../lib/platform.js";
import { heading } from "../../../ui/heading.js";
import { iconButton, languageLink, verbatim } from "../../../ui/widgets.js";
import { slot } from "../core/draw.js";
import { menu } from "./menu.js";
import { rulesDialog } from "./rules.js";

/** @param {TableState} state @returns {Child} */
function subtitle({ scene, room }) {
  if (room.name) return [scene?.progress && `${scene.progress} · `, verbatim(room.name)];
  return scene?.progress || (capabilities.otherDevices && say("Table {code}", { code: room.code }));
}

/** @param {TableContext} context */
function topBar(context) {
  const { state, game, open } = context;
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
    slot("barButtons", context),
    iconButton("menu", say("Menu"), () => open(menu)),
  );
}

/** @type {TableFeature} */
export const menuFeature = { slots: { aboveScreen: topBar } };
