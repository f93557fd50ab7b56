// Which of the stored matches count, where backups of several times and devices have been merged.

/**
 * Each match once, the latest last. A table that an import has split in two has its earlier matches
 * under both codes, and a day's deals may have been played on two devices.
 * @param {CountedMatch[]} stored @param {(day: string) => string | undefined} codeOfDay the table that counts
 */
export function distinctMatches(stored, codeOfDay) {
  /** @type {Map<string, CountedMatch>} */
  const found = new Map();
  for (const each of [...stored].sort((a, b) => a.at - b.at || a.code.localeCompare(b.code))) {
    const key = each.day ?? `${each.code.replace(/Z+$/, "")}/${each.match}/${each.at}`;
    if (!found.has(key) || (each.day && each.code === codeOfDay(each.day))) found.set(key, each);
  }
  return [...found.values()].sort((a, b) => a.at - b.at);
}

/**
 * Version 1.1.0 kept only totals of all but its last 1,000 matches, and an older backup may list some
 * of those. So totals stand for the listed matches before their time, and are not added to them.
 * @param {string} game @param {MatchHistory} history
 */
export function totalsOf(game, { matches, totalsBefore }) {
  const own = matches.filter((each) => each.game === game);
  const counts = totalsBefore.map(([time, totals]) => counted(own.filter(({ at }) => at >= time), totals[game]));
  return [counted(own), ...counts].sort((a, b) => b.matches - a.matches || b.wins - a.wins)[0];
}

/** @param {CountedMatch[]} listed @param {MatchTotals} [before] */
const counted = (listed, before = { matches: 0, wins: 0 }) => ({
  matches: before.matches + listed.length,
  wins: before.wins + listed.filter(({ won }) => won).length,
});
