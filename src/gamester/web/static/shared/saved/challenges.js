// Challenges in browser storage: this device's first attempt at each, and the results that links brought.

import { loadValue, saveValue, store } from "../../lib/storage.js";

/** The id of the challenge that a table is for, if it is such a table. @param {Room} room */
export const challengeOf = ({ purpose }) => /^challenge (.+)/.exec(purpose)?.[1];

/** @param {string} id @returns {ChallengeAttempt | undefined} */
export const attemptAt = (id) => loadValue(`challenge:${id}`);

/** Whether this table is the one that counts for its challenge. @param {Room} room */
export const countsForChallenge = (room) => attemptAt(challengeOf(room) ?? "")?.code === room.code;

/** @param {string} id @param {MatchOutcome} outcome */
export const saveChallengeOutcome = (id, outcome) => saveValue(`challenge:${id}`, { ...attemptAt(id), outcome });

/** The sender's counts as the latest. @param {ChallengeLink} link */
export function saveResults({ id, results }) {
  results.forEach((result, n) => saveValue(`challenge-result:${id}/${result.player}`, { ...result, at: Date.now() - n }));
}

/** The others' results, the latest to be opened first. @param {string} id @returns {ChallengeResult[]} */
export const rivalsAt = (id) =>
  store
    .loadAll("challenge-result")
    .filter(([key, { player }]) => key.startsWith(`${id}/`) && player !== attemptAt(id)?.player)
    .map(([, result]) => result)
    .sort((a, b) => b.at - a.at);
