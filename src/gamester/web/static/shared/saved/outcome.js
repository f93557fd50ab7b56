// A match's result for one seat.

import { plural } from "../../lib/i18n.js";

/** @param {number} amount @param {boolean} inPoints */
export const withUnit = (amount, inPoints) =>
  inPoints ? plural("{n} point", "{n} points", amount) : plural("{n} chip", "{n} chips", amount);

/** @param {MatchOutcome} outcome */
export const scoreText = ({ score, in_points }) => (score > 0 ? "+" : "") + withUnit(score, in_points);
