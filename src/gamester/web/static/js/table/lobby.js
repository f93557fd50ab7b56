// Before a match: the invitation, the game in three sentences, and who will play.

import { boardOf } from "../../families/boards.js";
import { emblem } from "../art/emblem.js";
import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { keepFitted } from "../lib/fit.js";
import { plural, say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { isStaticSite } from "../lib/platform.js";
import { summaryOf } from "../lib/rule-choice.js";
import { botKinds, paceField } from "../lib/rules-form.js";
import { button, dialog, field, mainButton, select, toggle } from "../lib/widgets.js";
import { addPlayerForm, addPlayerOffer, isForOneDevice, mayAddPlayer } from "./device-players.js";
import { bigScreenLink, invitation } from "./invitation.js";
import { seatButton } from "./join.js";
import { awayButton, keepButton } from "./keeping.js";
import { lobbyRules } from "./lobby-rules.js";
import { memberList } from "./members.js";
import { ruleTags } from "./rules.js";
import { standingsPanel } from "./standings.js";

/** @param {TableContext} context */
export function lobby(context) {
  const { state, game, open } = context;
  const standings = standingsPanel(context);
  return h(
    "div.lobby",
    {
      classes: {
        guest: context.me && !state.host,
        "one-device": isForOneDevice() && !isStaticSite,
        "has-standings": standings,
      },
    },
    h(
      "section.invite.paper.panel",
      null,
      h("h2", null, isStaticSite ? say("Play on one device") : say("Invite friends")),
      isStaticSite && mayAddPlayer(context) && addPlayerForm(context),
      invitation(context),
      state.host && context.me && bigScreenLink(state.room),
      !state.room.name && state.room.invite.may_keep && keepButton(context),
    ),
    h(
      "section.members-panel.panel",
      null,
      h("h2", null, say("At the table")),
      // Above the list, so that it stays under the thumb as the list grows.
      !isStaticSite && mayAddPlayer(context) && addPlayerOffer(context),
      state.host && state.room.seats.length < state.room.most && addBot(context),
      h(
        "div.members-scroller",
        { tabindex: 0, role: "group", "aria-label": say("At the table"), mounted: keepFitted },
        memberList(context),
      ),
      state.host && !context.me && seatButton(context, null),
      awayButton(context),
    ),
    standings,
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
