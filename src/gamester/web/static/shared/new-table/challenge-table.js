// Opens the table of a challenge.

import { newToken } from "../../lib/http.js";
import { say } from "../../lib/i18n.js";
import { loadValue } from "../../lib/storage.js";
import { startFirstAttempt } from "../saved/first-attempt.js";
import { goToNewTable, openTable, requestTable } from "./open-table.js";

const PATH = "/ui/challenge";
const SEED_DIGITS = 10;

/** @param {string} id */
const bodyFor = (id) => ({ challenge: id, name: loadValue("name") || say("Guest") });

/**
 * The attempt that counts.
 * @param {string} id @param {number} [against] the player whose link it answers @param {string} [lost] the table that it replaces
 */
export function playChallenge(id, against, lost) {
  const [player] = crypto.getRandomValues(new Uint16Array(1));
  const open = () => requestTable(PATH, bodyFor(id));
  return goToNewTable(() => startFirstAttempt(`challenge:${id}`, { id, player, against }, open, lost));
}

/** @param {string} game */
export const playNewChallenge = (game) => playChallenge(`${game}-${newToken().slice(0, SEED_DIGITS)}`);

/** @param {string} id */
export const repeatChallenge = (id) => openTable(async () => bodyFor(id), "", PATH);
