// The call of the race: who leads, who is a step from home, and what hangs on it.

import { chips, formatList, plural, say } from "../../lib/i18n.js";
import { allBets, gainIf, winsWith } from "./bets.js";

const MAX_NAMES = 2;

/** @param {Lane[]} lanes */
const names = (lanes) => formatList(lanes.map(({ label }) => label));

/** @param {Scene} scene as far as the race has been shown */
export function call(scene) {
  const { track } = scene;
  const home = track.filter((lane) => lane.position === lane.steps);
  if (home.length) return say("First past the post: {horses}!", { horses: names(home) });
  const close = track.filter((lane) => lane.position + 1 === lane.steps);
  if (close.length > 1) {
    const horses = names(close);
    return `${say("{horses} are each a step from home!", { horses })} ${atStake(scene, close)}`;
  }
  if (close.length) {
    return `${say("{horse} is a step from home!", { horse: close[0].label })} ${atStake(scene, close)}`;
  }
  const furthest = Math.max(...track.map((lane) => lane.position / lane.steps));
  if (!furthest) return say("They're off! The highest card moves its horse.");
  const leaders = track.filter((lane) => lane.position / lane.steps === furthest);
  if (leaders.length > 1) return say("{horses} are neck and neck.", { horses: names(leaders) });
  return `${say("{horse} leads.", { horse: leaders[0].label })} ${atStake(scene, leaders)}`;
}

/** Of several horses, it tells of the one that would pay most. @param {Scene} scene @param {Lane[]} lanes */
function atStake(scene, lanes) {
  const [{ lane, bets, won }] = lanes
    .map((lane) => {
      const bets = allBets(scene).filter((bet) => winsWith(bet, lane));
      return { lane, bets, won: gainIf(scene, bets, lane) };
    })
    .sort((a, b) => b.won - a.won);
  if (!won) return allBets(scene).length ? say("The bank would take every bet.") : "";
  const backers = [...new Set(bets.map(({ seat }) => scene.seats[seat]))].map(({ you, name }) => (you ? say("you") : name));
  const who = backers.length > MAX_NAMES ? plural("{n} backer", "{n} backers", backers.length) : formatList(backers);
  const blanks = { horse: lane.label, who, chips: chips(won) };
  return lanes.length > 1
    ? say("{horse} would win {chips} for {who}.", blanks)
    : say("That would win {chips} for {who}.", blanks);
}
