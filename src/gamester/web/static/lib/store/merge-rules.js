// How two values of one key become one. But for `keepOurs`, each rule gives the same result in any
// order and however often it is applied.

/** @typedef {(ours: any, theirs: any) => any} MergeRule */

/** For a setting: what was chosen on this device stays. @type {MergeRule} */
export const keepOurs = (ours) => ours;

/** The value whose ranks are higher, the first rank first. @param {(value: any) => unknown[]} ranksOf @returns {MergeRule} */
export const highest = (ranksOf) => (ours, theirs) => {
  const others = ranksOf(theirs);
  const lead = ranksOf(ours)
    .map((rank, n) => (Number(rank) || 0) - (Number(others[n]) || 0))
    .find(Boolean);
  if (lead) return lead > 0 ? ours : theirs;
  return JSON.stringify(ours) >= JSON.stringify(theirs) ? ours : theirs;
};

/** A table that was missed comes back with its backup. */
export const latest = highest(({ at, gone }) => [at, !gone]);

/** @param {KnownTable} table @returns {KnownSeat[]} */
export const seatsOf = ({ token, member, name, shared, left, more = [] }) => [{ token, member, name, shared, left }, ...more];

/** The latest, with the seats of both, since a token is the only way to a seat. @type {MergeRule} */
export function latestWithAllSeats(ours, theirs) {
  const table = latest({ ...ours, more: [] }, { ...theirs, more: [] });
  /** @type {Map<string, KnownSeat>} */
  const others = new Map();
  for (const seat of [ours, theirs].flatMap(seatsOf)) {
    if (seat.token !== table.token) others.set(seat.token, latest(others.get(seat.token) ?? seat, seat));
  }
  return { ...table, more: [...others.keys()].sort().map((token) => others.get(token)) };
}
