// Before a match: the invitation, the game in three sentences, and who will play.

import { emblem } from "../../../families/emblem.js";
import { h } from "../../../lib/dom.js";
import { plural, say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { capabilities } from "../../../lib/platform.js";
import { bigScreenLink, invitation } from "../../../shared/invitation/invitation.js";
import { summaryOf } from "../../../shared/rules/rule-choice.js";
import { botKinds } from "../../../shared/rules/rules-form.js";
import { keepFitted } from "../../../ui/fit.js";
import { richText } from "../../../ui/rich-text.js";
import { button, dialog, field, mainButton, select } from "../../../ui/widgets.js";
import { seatButton } from "../common/join-forms.js";
import { memberList } from "../common/members.js";
import { isForOneDevice } from "../common/room.js";
import { ruleTags, tableSettings } from "../common/settings.js";
import { slot } from "../core/draw.js";
import { table } from "../core/state.js";
import { lobbyRules } from "./lobby-rules.js";

/** @param {TableContext} context */
function lobby(context) {
  const { state, game, open } = context;
  const extraPanels = slot("lobbyPanel", context);
  return h(
    "div.lobby",
    {
      classes: {
        guest: context.me && !state.host,
        "one-device": isForOneDevice() && capabilities.otherDevices,
        "has-extra-panel": extraPanels.length,
      },
    },
    h(
      "section.invite.paper.panel",
      null,
      h("h2", null, capabilities.otherDevices ? say("Invite friends") : say("Play on one device")),
      slot("aboveInvitation", context),
      invitation(context),
      state.host && context.me && bigScreenLink(state.room),
      slot("belowInvitation", context),
    ),
    h(
      "section.members-panel.panel",
      null,
      h("h2", null, say("At the table")),
      slot("aboveMembers", context),
      state.host && state.room.seats.length < state.room.most && addBot(context),
      h(
        "div.members-scroller",
        { tabindex: 0, role: "group", "aria-label": say("At the table"), mounted: keepFitted },
        memberList(context),
      ),
      state.host && !context.me && seatButton(context),
      slot("belowMembers", context),
    ),
    extraPanels,
    h(
      "section.lesson.panel",
      null,
      h("header", null, emblem(game), h("h2", null, say("How to play"))),
      h("p.summary", null, richText(summaryOf(game, state.reading))),
      ruleTags(context),
      state.host && button(say("Change the game or its rules"), () => open(gameDialog)),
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
function caution(context) {
  const { briefing, state } = context;
  if (!briefing?.caution) return null;
  const { text, offer, changes } = briefing.caution;
  const accept = () => lobbyRules(context, gameDialog).setOptions(changes);
  return h(
    "div.caution.paper",
    { role: "status" },
    h("p", null, richText(text)),
    state.host && button(offer, accept),
  );
}

/** @param {TableContext} context */
function start(context) {
  const { state } = context;
  const missing = state.room.fewest - state.room.seats.length;
  if (missing > 0) {
    return h(
      "p",
      null,
      plural("Waiting for {n} more player.", "Waiting for {n} more players.", missing),
    );
  }
  return state.host
    ? mainButton(say("Start the match"), () => startMatch(context))
    : h("p", null, say("The host will start the match."));
}

/** Starts only by the rules that the form shows. @param {TableContext} context */
async function startMatch(context) {
  const form = lobbyRules(context, gameDialog);
  if (await form.read()) await context.post("start");
  else if (form.hasErrors) {
    context.open(gameDialog);
    form.showError();
  }
}

/** @param {TableContext} context */
function gameDialog(context) {
  const { state, open } = context;
  const form = lobbyRules(context, gameDialog);
  const games = page.games.map(({ name, title, fewest, most }) => ({
    value: name,
    label: `${title} (${fewest}–${most})`,
  }));
  const gameField = field(
    say("Game"),
    select(games, form.game.name, (name) => form.chooseGame(name, state.room.seats.length)),
    form.game.line,
  );
  return dialog(
    say("The game and its rules"),
    () => open(null),
    form.fields({ before: [gameField, tableSettings(context)], after: form.lengthField() }),
  );
}

table.lobby = { expected: [] };

/** @type {TableFeature} */
export const lobbyFeature = {
  screen: (context) => context.state.status === "lobby" && { name: "lobby", content: lobby(context) },
};
