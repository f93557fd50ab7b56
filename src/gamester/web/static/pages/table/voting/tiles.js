// The games as tiles. A guest's tap is a vote, and the host's is the decision.

import { emblem } from "../../../families/emblem.js";
import { h } from "../../../lib/dom.js";
import { plural, say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { capabilities } from "../../../lib/platform.js";
import { playersAndLuck } from "../../../shared/new-table/game-facts.js";
import { qrCorner } from "../../../shared/invitation/invitation.js";
import { button, mainButton, verbatim } from "../../../ui/widgets.js";
import { isOnDevice } from "../common/room.js";
import { sortedFor } from "./order.js";

const MAX_NAMES = 4;

/** @param {TableContext} context */
export function votingScreen(context) {
  const { state, me } = context;
  const { seats, watchers, voting } = state.room;
  const everyone = [...seats, ...watchers];
  const people = everyone.filter((each) => !each.bot && (each.wants_seat || seats.includes(each)));
  /** @param {GameInfo} game */
  const votersFor = ({ name }) =>
    everyone.filter(({ id }) => voting?.votes.some((vote) => vote.member === id && vote.game === name));
  const mostVotes = Math.max(1, ...page.games.map((each) => votersFor(each).length));
  return h(
    "div.voting",
    null,
    h(
      "header",
      null,
      h(
        "h2",
        { tabindex: -1, mounted: (/** @type {HTMLElement} */ heading) => heading.focus() },
        say("What shall we play?"),
      ),
      h("p", null, instruction(context, everyone)),
    ),
    h(
      "ul.game-tiles",
      null,
      sortedFor(page.games, people.length).map((each) =>
        tile(context, each, { people: people.length, voters: votersFor(each), mostVotes }),
      ),
      !me && capabilities.otherDevices && h("li.corner", { key: "corner" }, qrCorner(state.room)),
    ),
    state.host && hostButtons(context, page.games.filter((each) => votersFor(each).length === mostVotes)),
  );
}

/** On a phone the tile with the most votes may be out of sight. @param {TableContext} context @param {GameInfo[]} leaders */
function hostButtons({ game, post }, leaders) {
  const favourite = leaders.length === 1 ? leaders[0] : undefined;
  const pick = (/** @type {GameInfo} */ { name }) => () => post("pick-game", { game: name });
  return h(
    "div.page-actions",
    null,
    favourite !== game && button(say("Stay with {game}", { game: game.title }), pick(game), { key: "stay" }),
    favourite && mainButton(say("Play {game}", { game: favourite.title }), pick(favourite), { key: favourite.name }),
  );
}

/** @param {TableContext} context @param {Member[]} everyone */
function instruction({ state: { host, room }, me }, everyone) {
  if (!me) {
    return host ? say("Vote on your phones. The host then picks a game here.") : say("Vote on your phones. The host decides.");
  }
  if (!host) return say("Choose a game to vote for it. The host decides.");
  const hasVoters = everyone.some(({ id, bot, program }) => !bot && !program && !isOnDevice(room, id));
  return hasVoters ? say("Your guests can vote. Your own choice decides.") : say("Choose a game.");
}

/**
 * @param {TableContext} context
 * @param {GameInfo} game
 * @param {{people: number, voters: Member[], mostVotes: number}} standing
 */
function tile({ state, me, post }, game, { people, voters, mostVotes }) {
  const isMine = voters.some(({ id }) => id === me?.id);
  const props = { type: "button", "data-game": game.name };
  const pick = { ...props, onclick: () => post("pick-game", { game: game.name }) };
  const vote = { ...props, "aria-pressed": isMine, onclick: () => post("vote", { game: isMine ? null : game.name }) };
  const title = state.host || me ? h("button", state.host ? pick : vote, game.title) : game.title;
  const isTooSmall = people > game.most;
  return h(
    "li.game-tile",
    { key: game.name, classes: { mine: isMine, leading: voters.length === mostVotes, "too-small": isTooSmall } },
    emblem(game),
    h(
      "div",
      null,
      h("h3", null, title),
      h("p.line", null, game.line),
      h("p.facts", null, playersAndLuck(game)),
      game.origin && h("p.facts", null, game.origin),
      isTooSmall && h("p.seats-only", null, say("Seats only {most} of you", { most: game.most })),
    ),
    // Always there, so that a vote moves no tile under a finger.
    h("p.voters", null, voters.length > 0 && votes(voters, me)),
  );
}

/** @param {Member[]} voters @param {Member | undefined} me */
function votes(voters, me) {
  const names = voters.slice(0, MAX_NAMES).map((each) => (each.id === me?.id ? say("you") : verbatim(each.name)));
  return [
    h("b", null, plural("{n} vote", "{n} votes", voters.length)),
    " ",
    names.map((name, place) => [place > 0 && ", ", name]),
    voters.length > MAX_NAMES && "…",
  ];
}
