// The banner that says why the game is stopped, or why this person is only watching.

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { formatList, say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { toast } from "../lib/toast.js";
import { button } from "../lib/widgets.js";
import { dailyMark } from "./daily.js";
import { hasSeat } from "./device.js";
import { seatButton } from "./join.js";

/** @param {TableContext} context @param {boolean} connected @param {import("./join.js").Join | null} onJoin */
export function notices(context, connected, onJoin) {
  const shown = connected
    ? onJoin && notice(context, onJoin)
    : h("span", null, say("The connection is lost. Reconnecting…"));
  return h(
    "div.notices",
    { role: "status" },
    context.state.prepared &&
      h("p.prepared", null, dailyMark(context.state.room) ?? say("A prepared deal, not a fair shuffle.")),
    shown && h("p", { classes: { offline: !connected } }, shown),
  );
}

/** @param {TableContext} context @param {import("./join.js").Join} onJoin @returns {Child} */
function notice(context, onJoin) {
  const { state, me, post } = context;
  const { room } = state;
  const paused = room.paused && state.status === "playing";
  if (room.gone && !(paused && state.host)) {
    return [say("You have left the table."), seatButton(context, onJoin)];
  }
  if (paused) {
    return [
      say("The host has paused the game."),
      state.host && button(say("Resume"), () => post("settings", { paused: false })),
    ];
  }
  if (room.waiting) return say("The table waits for its players to come back.");
  if (me?.covered === "moved") return say("A bot finishes this deal. You play from the next.");
  if (hasSeat(state) || page.bigScreen) return null;
  if (me?.wants_seat) {
    return state.status === "lobby"
      ? say("The table is full. You will watch, unless the host seats you.")
      : say("You are watching, and will be seated for the next match.");
  }
  if (isSharedScreen(room)) return null;
  return [say("You are watching."), !room.locked && seatButton(context, onJoin)];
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
