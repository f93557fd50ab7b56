// The table at which one person plays against bots, wherever they start from.

import { say } from "../../lib/i18n.js";

/** Ten minutes of the usual rules, with the number of players that suits them. @param {GameInfo} game @returns {RuleChoice} */
export const bestTable = ({ name, readings, solo }) => ({
  game: name,
  reading: readings[0].name,
  players: solo,
  options: {},
  party: true,
});

/** The request that opens it. @param {RuleChoice} choice @param {string | null | undefined} name */
export const againstBots = ({ players, ...rules }, name, skill = "casual") => ({
  ...rules,
  name: name || say("Guest"),
  bots: Array(players - 1).fill(skill),
  pace: "relaxed",
  start: true,
});
