// What this browser keeps of its pads: each one's token, and its half-entered deal.

import { randomId } from "../lib/http.js";
import { loadValue, MAX_TABLES, saveValue } from "../lib/storage.js";

/** @typedef {{id: string, outcome: Outcome}} DealDraft */
/** @typedef {{code: string, token: string, game: string, players: string[], at: number, draft?: DealDraft}} KnownPad */

/** The latest first. @returns {KnownPad[]} */
export const knownPads = () => loadValue("pads") ?? [];

/** @param {string} code */
export const knownPad = (code) => knownPads().find((pad) => pad.code === code);

/** Adds a pad, or changes one. @param {string} code @param {Partial<KnownPad>} changes */
export function rememberPad(code, changes) {
  const pad = { ...knownPad(code), ...changes, code, at: Date.now() };
  saveValue("pads", [pad, ...knownPads().filter((each) => each.code !== code)].slice(0, MAX_TABLES));
}

/**
 * The deal being entered. Tabs share it, id and all, so saving it from two adds one deal.
 * @param {string} code
 * @param {PadDeal[]} saved a draft whose id is among these is done with
 * @returns {DealDraft}
 */
export function dealDraft(code, saved) {
  const draft = knownPad(code)?.draft;
  const unsaved = draft && !saved.some(({ id }) => id === draft.id);
  return unsaved ? draft : { id: randomId(), outcome: {} };
}
