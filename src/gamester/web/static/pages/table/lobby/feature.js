// Before a match: the invitation, the rules in short, and who will play.

import { h } from "../../../lib/dom.js";
import { plural, say } from "../../../lib/i18n.js";
import { capabilities, renewGuestAddress } from "../../../lib/platform.js";
import { invitation } from "../../../shared/invitation/invitation.js";
import { botKinds } from "../../../shared/rules/rules-form.js";
import { shortRules } from "../../../shared/short-rules/short-rules.js";
import { keepFitted } from "../../../ui/fit.js";
import { richText } from "../../../ui/rich-text.js";
import { button, dialog, mainButton } from "../../../ui/widgets.js";
import { seatButton } from "../common/join-forms.js";
import { memberList } from "../common/members.js";
import { isForOneDevice } from "../common/room.js";
import { ruleTags, tableSettings } from "../common/settings.js";
import { draw, slot } from "../core/draw.js";
import { table } from "../core/state.js";
import { lobbyRules } from "./lobby-rules.js";

/** @param {TableContext} context */
function lobby(context) {
  const { state, game, me } = context;
  const extraPanels = slot("lobbyPanel", context);
  // A screen with no person is read from across the room, so its host's tools are in the menu.
  const hasTools = state.host && Boolean(me);
  return h(
    "div.lobby",
    {
      classes: {
        guest: me && !state.host,
        "big-screen": !me,
        "one-device": isForOneDevice() && capabilities.otherDevices,
        "has-extra-panel": extraPanels.length,
      },
    },
    h(
      "section.invite.paper.panel",
      null,
      h("h2", null, capabilities.otherDevices ? say("Invite friends") : say("Play on one device")),
      slot("aboveInvitation", context),
      invitation(context, { withButtons: Boolean(me) }),
      me && slot("belowInvitation", context),
    ),
    h(
      "section.members-panel.panel",
      null,
      h("h2", null, say("At the table")),
      slot("aboveMembers", context),
      hasTools && addBot(context),
      h(
        "div.members-scroller",
        { tabindex: 0, role: "group", "aria-label": say("At the table"), mounted: keepFitted },
        memberList({ ...context, state: { ...state, host: hasTools } }),
      ),
      me && slot("belowMembers", context),
    ),
    extraPanels,
    h(
      "section.lesson.panel",
      { tabindex: 0, "aria-label": say("How to play"), mounted: keepFitted },
      h("h2", null, say("How to play")),
      shortRules(game, state, draw),
      ruleTags(context),
      hasTools && gameButtons(context),
    ),
    h("div.page-actions", null, caution(context), slot("lobbyActions", context), start(context)),
  );
}

/** @param {TableContext} context */
const addBot = ({ state: { room }, post }) =>
  room.seats.length < room.most &&
  h(
    "div.add-bot",
    { role: "group", "aria-label": say("Add a bot") },
    h("span", { "aria-hidden": true }, say("Add a bot")),
    botKinds()
      .filter(({ value }) => value !== "random")
      .map(({ value, label }) => button(label, () => post("bots", { bot: value }), { key: value })),
  );

/** @param {TableContext} context */
function gameButtons({ post, open }) {
  const chooseGame = () => {
    open(null);
    post("open-vote");
  };
  return h(
    "div.pair",
    null,
    button(say("Another game"), chooseGame),
    button(say("Change the rules"), () => open(rulesDialog)),
  );
}

/** @param {TableContext} context */
function bigScreenTools(context) {
  const { state, me, open } = context;
  if (!state.host || me || state.status !== "lobby" || state.room.voting || state.room.teaching?.lesson) return null;
  const { seats, watchers } = state.room;
  return [
    gameButtons(context),
    addBot(context),
    seats.length + watchers.length > 0 && memberList(context),
    seatButton(context),
    button(say("Invite friends"), () => open((now) => dialog(say("Invite friends"), () => open(null), invitation(now)))),
  ];
}

/** @param {TableContext} context */
function caution(context) {
  const { briefing, state } = context;
  if (!briefing?.caution) return null;
  const { text, offer, changes } = briefing.caution;
  const accept = () => lobbyRules(context, rulesDialog).setOptions(changes);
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
  if (!state.host) return h("p", null, say("The host will start the match."));
  const startButton = slot("replacesStart", context).length ? button : mainButton;
  return startButton(say("Start the match"), () => startMatch(context));
}

/** Starts only by the rules that the form shows. @param {TableContext} context */
async function startMatch(context) {
  const form = lobbyRules(context, rulesDialog);
  if (await form.read()) await context.post("start");
  else if (form.hasErrors) {
    context.open(rulesDialog);
    form.showError();
  }
}

/** @param {TableContext} context */
function rulesDialog(context) {
  const form = lobbyRules(context, rulesDialog);
  return dialog(
    say("Change the rules"),
    () => context.open(null),
    form.fields({ before: tableSettings(context), after: form.lengthField() }),
  );
}

table.lobby = { expected: [] };

/** @type {TableFeature} */
export const lobbyFeature = {
  afterDraw({ state }, before) {
    if (before && before.room.invite.url !== state.room.invite.url) renewGuestAddress();
  },
  screen: (context) => context.state.status === "lobby" && { name: "lobby", content: lobby(context) },
  slots: { menuButtons: bigScreenTools },
};
