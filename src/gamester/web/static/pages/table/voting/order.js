// Which games suit this many people.

/** How many people too few or too many they are for the game at its best. @param {GameInfo} game @param {number} people */
function misfit({ best, fewest, most }, people) {
  const [low, high] = best ?? [fewest, most];
  const unknown = best ? 0 : 0.5;
  return Math.max(0, low - people, people - high) + unknown;
}

/**
 * Those that seat everyone come first, the best suited leading. Bots make up any table for one person.
 * @param {GameInfo[]} games @param {number} people
 */
export function sortedFor(games, people) {
  if (people < 2) return games;
  const leftOut = (/** @type {GameInfo} */ { most }) => Math.max(0, people - most);
  // Of two that suit them, the one that suits fewer other tables.
  const breadth = (/** @type {GameInfo} */ { best }) => (best ? best[1] - best[0] : 0);
  return [...games].sort(
    (a, b) => leftOut(a) - leftOut(b) || misfit(a, people) - misfit(b, people) || breadth(a) - breadth(b),
  );
}
