// Reading a pad's state: who sits where now, and by which rules.

/** @param {PadState} pad */
export const currentLineup = ({ lineups }) => lineups[lineups.length - 1];

/** Those who are here, clockwise, and then those who played and left. @param {PadState} pad */
export function everyone({ chairs, lineups, deals }) {
  const played = new Set(deals.flatMap((deal) => lineups[deal.lineup].people));
  return [...new Set([...chairs, ...played])];
}

/** For a list to choose from. @param {PadState} pad @param {number[]} people */
export const personChoices = ({ labels }, people) =>
  people.map((person) => ({ value: person, label: labels[person] }));

/** Removed deals have no number. @param {PadDeal[]} deals @param {string} id */
export const numberOf = (deals, id) =>
  deals.filter(({ removed }) => !removed).findIndex((deal) => deal.id === id) + 1;
