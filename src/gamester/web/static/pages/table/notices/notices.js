// The banner that says why the game is stopped, or why this person is only watching.

import { announce } from "../../../lib/announce.js";
import { h } from "../../../lib/dom.js";
import { formatList, say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { toast } from "../../../lib/toast.js";
import { attemptOn, dayOf, formatDay, isFirstAttempt } from "../../../shared/saved/attempts.js";
import { attemptAt, challengeOf, countsForChallenge } from "../../../shared/saved/challenges.js";
import { button } from "../../../ui/widgets.js";
import { seatButton } from "../common/join-forms.js";
import { hasSeat } from "../common/room.js";
import { table } from "../core/state.js";

/** @param {TableContext} context @param {string} screen */
export function notices(context, screen) {
  const connected = table.connection.up;
  const shown = connected
    ? screen !== "join" && notice(context)
    : h("span", null, say("The connection is lost. Reconnecting…"));
  return h(
    "div.notices",
    { role: "status" },
    context.state.prepared && screen !== "after-practice" && h("p.prepared", null, preparedMark(context.state.room)),
    shown && h("p", { classes: { offline: !connected } }, shown),
  );
}

/** @param {TableContext} context @returns {Child} */
function notice(context) {
  const { state, me, post } = context;
  const { room } = state;
  const paused = room.paused && state.status !== "lobby";
  if (room.gone && !(paused && state.host)) {
    return [say("You have left the table."), seatButton(context)];
  }
  if (room.left_at) return null; // its screen says why nothing moves
  if (paused) {
    return [
      say("The host has paused the game."),
      state.host && button(say("Resume"), () => post("settings", { paused: false })),
    ];
  }
  if (room.waiting) return say("The table waits for its players to come back.");
  const idle = room.seats.filter(({ id, covered }) => covered === "idle" && room.device?.members.includes(id));
  if (idle.length && room.device?.passing && state.status === "playing") {
    return [
      say("A bot plays for: {names}", { names: formatList(idle.map(({ name }) => name)) }),
      button(say("Take over again"), () => post("all-back")),
    ];
  }
  if (me?.covered === "moved") return say("A bot finishes this deal. You play from the next.");
  if (hasSeat(state) || page.bigScreen) return null;
  if (me?.wants_seat) {
    return state.status === "lobby"
      ? say("The table is full. You will watch, unless the host seats you.")
      : say("You are watching, and will be seated for the next match.");
  }
  if (isSharedScreen(room)) return null;
  return [say("You are watching."), !room.locked && seatButton(context)];
}

/** The TV that opened the table, whether or not it is host just now. @param {Room} room */
const isSharedScreen = (room) => room.you !== null && room.your_name === null;

/** @param {TableState} before @param {TableState} now */
export function announceChanges(before, now) {
  /** @param {Room} room */
  const everyone = (room) => [...room.seats, ...room.watchers];
  const known = new Map(everyone(before.room).map((member) => [member.id, member]));
  for (const member of everyone(now.room)) {
    const { id, name } = member;
    const earlier = known.get(id);
    if (!earlier && id !== now.room.you) announce(say("{name} has joined.", { name }));
    if (earlier && earlier.host_key !== member.host_key) showHostKey(member);
  }
  // A game with fewer seats unseats some, while the host's dialog hides the list.
  const seated = new Set(now.room.seats.map(({ id }) => id));
  const unseated = before.room.seats.filter(({ id }) => !seated.has(id)).map(({ name }) => name);
  if (now.host && now.game !== before.game && unseated.length) {
    toast(say("This game has no seat for {names}.", { names: formatList(unseated) }));
  }
  if (now.host && !before.host) {
    const screen = isSharedScreen(now.room);
    toast(screen ? say("This screen is the host now.") : say("You are the host now."));
  }
}

/** The host's key gives away someone's seat, so everyone is told. @param {Member} member */
function showHostKey({ name, present, host_key }) {
  if (host_key === "made") {
    toast(say("{name} is away. The host has made a key to move that seat.", { name }));
  } else if (host_key === "used" && present) {
    toast(say("{name} is on a device that has used the host's key.", { name }));
  }
}

/** @param {Room} room */
function preparedMark(room) {
  if (room.purpose === "practice") return say("Practice: no chips count. Try a Hint.");
  const challenge = challengeOf(room);
  if (challenge) {
    if (room.you === null || countsForChallenge(room)) return say("A challenge: the same prepared deals.");
    return attemptAt(challenge) ? say("A repeat of a challenge: not scored.") : say("A challenge's prepared deals. Not scored.");
  }
  const day = dayOf(room);
  if (!day) return say("A prepared deal, not a fair shuffle.");
  if (room.you !== null && !attemptOn(day)) return say("The prepared deals of {day}. Not scored.", { day: formatDay(day) });
  return room.you === null || isFirstAttempt(day, room.code)
    ? say("The prepared deals of {day}.", { day: formatDay(day) })
    : say("The prepared deals of {day}. A repeat: not scored.", { day: formatDay(day) });
}
