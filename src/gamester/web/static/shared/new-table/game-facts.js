// What a game's tile says of it. An added game may have none of these facts.

import { say } from "../../lib/i18n.js";

/** @param {GameInfo} game */
export function playersAndLuck({ best, fewest, most, luck }) {
  const span = (/** @type {number[]} */ ends) => [...new Set(ends)].join("–");
  const players = best
    ? say("Best with {players}", { players: span(best) })
    : say("Players: {players}", { players: span([fewest, most]) });
  return luck ? `${players} · ${luck}` : players;
}
