// What this browser keeps of its pads: each one's token, and its half-entered deal.

import { randomId } from "../../lib/http.js";
import { loadValue, saveValue, store } from "../../lib/storage.js";

/** @typedef {{id: string, outcome: Outcome, seating?: string, dealer?: number}} DealDraft */
/** @typedef {{code: string, token: string, game: string, players: string[], at: number, draft?: DealDraft, gone?: boolean}} KnownPad */

/** The latest first. @returns {KnownPad[]} */
export const knownPads = () =>
  store.loadAll("pad").flatMap(([, pad]) => (pad.gone ? [] : [pad])).sort((a, b) => b.at - a.at);

/** @param {string} code @returns {KnownPad | undefined} */
export const knownPad = (code) => loadValue(`pad:${code}`);

/** Adds a pad, or changes one that has not been deleted. @param {string} code @param {Partial<KnownPad>} changes */
export function rememberPad(code, changes) {
  const pad = { ...knownPad(code), ...changes, code, gone: undefined, at: Date.now() };
  if (pad.token) saveValue(`pad:${code}`, pad);
}

/** @param {string} code */
export const forgetPad = (code) => saveValue(`pad:${code}`, null);

/** It leaves the list. Its token stays, since the server may get it back from a backup. @param {string} code */
export const markPadGone = (code) => knownPad(code) && saveValue(`pad:${code}`, { ...knownPad(code), gone: true });

/**
 * The deal being entered. Tabs share it, id and all, so saving it from two adds one deal.
 * @param {string} code
 * @param {PadDeal[]} saved a draft whose id is among these is done with
 * @param {string} seating the game and who sits where: a draft names seats, so it is for one seating
 * @returns {DealDraft}
 */
export function dealDraft(code, saved, seating) {
  const draft = knownPad(code)?.draft;
  const fits = draft && (draft.seating ?? seating) === seating && !saved.some(({ id }) => id === draft.id);
  return fits ? { ...draft, seating } : { id: randomId(), outcome: {}, seating };
}
