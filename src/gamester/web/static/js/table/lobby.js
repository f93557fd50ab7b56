// Before a match: the invitation, the game in three sentences, and who will play.

import { boardOf } from "../../families/boards.js";
import { emblem } from "../art/emblem.js";
import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { keepFitted } from "../lib/fit.js";
import { plural, say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { botKinds, paceField, rulesForm, summaryOf } from "../lib/rules-form.js";
import { button, dialog, field, mainButton, select, toggle } from "../lib/widgets.js";
import { bigScreenLink, invitation } from "./invitation.js";
import { seatButton } from "./join.js";
import { memberList } from "./members.js";
import { ruleTags } from "./rules.js";

/** @param {TableContext} context */
export function lobby(context) {
  const { state, game, open } = context;
  return h(
    "div.lobby",
    { classes: { guest: context.me && !state.host } },
    h(
      "section.invite.paper.panel",
      null,
      h("h2", null, say("Invite friends")),
      invitation(context),
      state.host && context.me && bigScreenLink(state.room),
    ),
    h(
      "section.lesson.panel",
      null,
      h("header", null, emblem(game), h("h2", null, say("How to play"))),
      h("p.summary", null, richText(summaryOf(game, state.reading))),
      ruleTags(context),
      state.host && button(say("Change the game or its rules"), () => open(gameDialog)),
    ),
    h(
      "section.members-panel.panel",
      null,
      h("h2", null, say("At the table")),
      h(
        "div.members-scroller",
        { tabindex: 0, role: "group", "aria-label": say("At the table"), mounted: keepFitted },
        memberList(context),
      ),
      state.host && !context.me && seatButton(context, null),
      state.host && state.room.seats.length < state.room.most && addBot(context),
    ),
    h("div.page-actions", null, caution(context), start(context)),
  );
}

/** @param {TableContext} context */
const addBot = ({ post }) =>
  h(
    "div.add-bot",
    { role: "group", "aria-label": say("Add a bot") },
    h("span", { "aria-hidden": true }, say("Add a bot")),
    botKinds().map(({ value, label }) =>
      button(label, () => post("bots", { bot: value }), { key: value }),
    ),
  );

/** @param {TableContext} context */
function caution({ briefing, state, post }) {
  if (!briefing?.caution) return null;
  const { text, offer, changes } = briefing.caution;
  const accept = () => post("rules", { options: { ...state.room.changes, ...changes } });
  return h(
    "div.caution.paper",
    { role: "status" },
    h("p", null, richText(text)),
    state.host && button(offer, accept),
  );
}

/** @param {TableContext} context */
function start({ state, post }) {
  const missing = state.room.fewest - state.room.seats.length;
  if (missing > 0) {
    return h(
      "p",
      null,
      plural("Waiting for {n} more player.", "Waiting for {n} more players.", missing),
    );
  }
  return state.host
    ? mainButton(say("Start the match"), () => post("start"))
    : h("p", null, say("The host will start the match."));
}

/** What the host may change at any time. @param {TableContext} context */
export function tableSettings(context) {
  const {
    state: { room },
    game,
    post,
  } = context;
  return [
    paceField(room.pace, (pace) => post("settings", { pace })),
    !room.among_bots &&
      toggle(say("Allow hints"), room.hints, (hints) => post("settings", { hints })),
    boardOf(game).settings?.(context),
  ];
}

/** @param {TableContext} context */
function gameDialog(context) {
  const { state, game, post, open } = context;
  const { changes, party } = state.room;
  const games = page.games.map(({ name, title, fewest, most }) => ({
    value: name,
    label: `${title} (${fewest}–${most})`,
  }));
  return dialog(
    say("The game and its rules"),
    () => open(null),
    field(
      say("Game"),
      select(games, game.name, (name) => post("rules", { game: name })),
      game.line,
    ),
    tableSettings(context),
    rulesForm(
      game,
      { reading: state.reading, options: changes, party },
      (changed) => post("rules", changed),
      state.options,
    ),
  );
}
