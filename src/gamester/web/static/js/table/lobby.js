// Before a match: the invitation, the game in three sentences, and who will play.

import { emblem } from "../art/emblem.js";
import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { keepFitted } from "../lib/fit.js";
import { page } from "../lib/page.js";
import { botKinds, paceField, rulesForm, summaryOf } from "../lib/rules-form.js";
import { button, field, mainButton, select, sheet, toggle } from "../lib/widgets.js";
import { plural, say } from "../lib/i18n.js";
import { bigScreenLink, invitation } from "./invitation.js";
import { seatButton } from "./join.js";
import { people } from "./members.js";
import { terms } from "./rules.js";

/** @param {Visit} visit */
export function lobby(visit) {
  const { state, game, open } = visit;
  return h(
    "div.lobby",
    { classes: { guest: visit.me && !state.host } },
    h(
      "section.invite.paper.panel",
      null,
      h("h2", null, say("Invite friends")),
      invitation(visit),
      state.host && visit.me && bigScreenLink(state.room),
    ),
    h(
      "section.lesson.panel",
      null,
      h("header", null, emblem(game), h("h2", null, say("How to play"))),
      h("p.summary", null, prose(summaryOf(game, state.reading))),
      terms(visit),
      state.host && button(say("Change the game or its rules"), () => open(gameSheet)),
    ),
    h(
      "section.company.panel",
      null,
      h("h2", null, say("At the table")),
      h(
        "div.roll",
        { tabindex: 0, role: "group", "aria-label": say("At the table"), mounted: keepFitted },
        people(visit),
      ),
      state.host && !visit.me && seatButton(visit, null),
      state.host && state.room.seats.length < state.room.most && addBot(visit),
    ),
    h("div.go", null, caution(visit), start(visit)),
  );
}

/** @param {Visit} visit */
const addBot = ({ ask }) =>
  h(
    "div.add-bot",
    { role: "group", "aria-label": say("Add a bot") },
    h("span", { "aria-hidden": true }, say("Add a bot")),
    botKinds().map(({ value, label }) =>
      button(label, () => ask("bots", { bot: value }), { key: value }),
    ),
  );

/** @param {Visit} visit */
function caution({ briefing, state, ask }) {
  if (!briefing?.caution) return null;
  const { text, offer, changes } = briefing.caution;
  const accept = () => ask("rules", { options: { ...state.room.changes, ...changes } });
  return h(
    "div.caution.paper",
    { role: "status" },
    h("p", null, prose(text)),
    state.host && button(offer, accept),
  );
}

/** @param {Visit} visit */
function start({ state, ask }) {
  const missing = state.room.fewest - state.room.seats.length;
  if (missing > 0) {
    return h(
      "p",
      null,
      plural("Waiting for {n} more player.", "Waiting for {n} more players.", missing),
    );
  }
  return state.host
    ? mainButton(say("Start the match"), () => ask("start"))
    : h("p", null, say("The host will start the match."));
}

/** What the host may change at any time. @param {Visit} visit */
export const tableSettings = ({ state: { room }, game, ask }) => [
  paceField(room.pace, (pace) => ask("settings", { pace })),
  !room.among_bots && toggle(say("Allow hints"), room.hints, (hints) => ask("settings", { hints })),
  game.family === "minoru" &&
    toggle(say("Show each horse's true chance"), room.chances, (chances) =>
      ask("settings", { chances }),
    ),
];

/** @param {Visit} visit */
function gameSheet(visit) {
  const { state, game, ask, open } = visit;
  const { changes, party } = state.room;
  const games = page.games.map(({ name, title, fewest, most }) => ({
    value: name,
    label: `${title} (${fewest}–${most})`,
  }));
  return sheet(
    say("The game and its rules"),
    () => open(null),
    field(
      say("Game"),
      select(games, game.name, (name) => ask("rules", { game: name })),
      game.line,
    ),
    tableSettings(visit),
    rulesForm(
      game,
      { reading: state.reading, options: changes, party },
      (changed) => ask("rules", changed),
      state.options,
    ),
  );
}
