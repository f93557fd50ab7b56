// What the bets come to, for each horse that may win.

/** @param {Scene} scene @returns {Bet[]} */
export const allBets = (scene) => scene.particulars.bets;

/** @param {Bet} bet @param {Lane} lane */
export const winsWith = ({ on }, { key, colour }) => on === key || on === colour;

/** What these bets gain together if this horse wins. @param {Scene} scene @param {Bet[]} bets @param {Lane} lane */
export const gainIf = ({ particulars: { targets } }, bets, lane) =>
  bets.reduce((sum, bet) => sum + bet.stake * (winsWith(bet, lane) ? targets[bet.on].odds : -1), 0);

/** The banker gains what the others lose. @param {Scene} scene @param {Seat} seat @param {Lane} lane */
export function seatGainIf(scene, { seat, role }, lane) {
  const bets = allBets(scene);
  return role ? 0 - gainIf(scene, bets, lane) : gainIf(scene, bets.filter((bet) => bet.seat === seat), lane);
}
