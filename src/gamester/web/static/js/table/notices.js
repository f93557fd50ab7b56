// The banner that says why the game is stopped, or why this person is only watching.

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { formatList, say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { toast } from "../lib/toast.js";
import { button } from "../lib/widgets.js";
import { seatButton } from "./join.js";

/** @param {TableContext} context @param {boolean} connected @param {import("./join.js").Join | null} onJoin */
export function notices(context, connected, onJoin) {
  const shown = connected
    ? onJoin && notice(context, onJoin)
    : h("span", null, say("The connection is lost. Reconnecting…"));
  return h(
    "div.notices",
    { role: "status" },
    shown && h("p", { classes: { offline: !connected } }, shown),
  );
}

/** @param {TableContext} context @param {import("./join.js").Join} onJoin @returns {Child} */
function notice(context, onJoin) {
  const { state, me, post } = context;
  const { room } = state;
  if (room.paused && state.status === "playing") {
    return [
      say("The host has paused the game."),
      state.host && button(say("Resume"), () => post("settings", { paused: false })),
    ];
  }
  if (room.waiting) return say("The table waits for its players to come back.");
  if (me?.covered === "left" && !me.wants_seat) {
    return [say("You have left the table."), seatButton(context, onJoin)];
  }
  if (state.seat !== null || page.bigScreen) return null;
  if (me?.wants_seat) {
    return state.status === "lobby"
      ? say("The table is full. You will watch, unless the host seats you.")
      : say("You are watching, and will be seated for the next match.");
  }
  // A host with no name is the shared TV, which shows no banner.
  if (state.host && !me) return null;
  return [say("You are watching."), seatButton(context, onJoin)];
}

/** @param {TableState} before @param {TableState} now */
export function announceChanges(before, now) {
  /** @param {Room} room */
  const everyone = (room) => [...room.seats, ...room.watchers];
  const known = new Set(everyone(before.room).map(({ id }) => id));
  for (const { id, name } of everyone(now.room)) {
    if (!known.has(id) && id !== now.room.you) announce(say("{name} has joined.", { name }));
  }
  // A game with fewer seats unseats some, while the host's dialog hides the list.
  const seated = new Set(now.room.seats.map(({ id }) => id));
  const unseated = before.room.seats.filter(({ id }) => !seated.has(id)).map(({ name }) => name);
  if (now.host && now.game !== before.game && unseated.length) {
    toast(say("This game has no seat for {names}.", { names: formatList(unseated) }));
  }
  if (now.host && !before.host && before.room.you !== null) announce(say("You are the host now."));
}
