// A match's result for one seat.

import { plural, say } from "../../lib/i18n.js";

/** @param {number} amount @param {boolean} inPoints */
export const withUnit = (amount, inPoints) =>
  inPoints ? plural("{n} point", "{n} points", amount) : plural("{n} chip", "{n} chips", amount);

/** What two outcomes are compared by: chips, or the lead in points. @param {MatchOutcome} outcome */
export function scoreText({ score, in_points }) {
  if (!in_points) return (score > 0 ? "+" : "") + withUnit(score, false);
  if (!score) return say("level on points");
  const amount = withUnit(Math.abs(score), true);
  return score > 0 ? say("{amount} ahead", { amount }) : say("{amount} behind", { amount });
}

/** The figure that the match's results showed. @param {MatchOutcome} outcome */
export const resultText = (outcome) =>
  outcome.in_points && typeof outcome.points === "number" ? withUnit(outcome.points, true) : scoreText(outcome);
