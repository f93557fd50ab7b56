// How long ago the deal ended, so that a page that connects in mid-race picks the race up.
//
// The countdown to the next deal tells this, but a match's last deal has none, and it starts
// again when a lone player returns. So the browser also keeps the time at which it saw the end.

import { loadValue, saveValue } from "../lib/storage.js";

const KEY = "deal-end";

/** @param {TableState} state */
const dealId = ({ room, match, view }) => `${room.code}/${match}/${view?.deal_number}`;

/** @param {TableState} state @param {number} at */
const save = (state, at) => saveValue(KEY, { deal: dealId(state), at });

/** This browser has shown the deal's whole ending. @param {TableState} state */
export const markEndingSeen = (state) => state.scene?.bill && save(state, 0);

/**
 * Call it with every state.
 * @param {TableState} state
 * @param {TableState} [before] the page's previous state
 * @returns {BoardProps["ended"]}
 */
export function trackDealEnd(state, before) {
  if (!state.scene?.bill || !state.view) return undefined;
  const { clock } = state.room;
  const stored = loadValue(KEY);
  const counted = clock?.kind === "next_deal" ? clock.of - clock.ms : undefined;
  const justEnded = before && dealId(before) === dealId(state) && !before.scene?.bill;
  let ago = counted ?? (justEnded ? 0 : Infinity);
  if (!justEnded && stored?.deal === dealId(state)) {
    ago = Math.max(Date.now() - stored.at, counted ?? 0);
  } else save(state, Math.max(0, Date.now() - ago));
  const lastMove = state.view.events.map(({ move }) => Boolean(move)).lastIndexOf(true);
  return { event: Math.max(0, lastMove), ago };
}
