/** A match that counts in My games. */
interface CountedMatch {
  code: string;
  /** Its number at that table. */
  match: number;
  at: number;
  game: string;
  won: boolean;
  /** Its review is still to be made. */
  pending: boolean;
  /** The review's play figure for each deal. */
  play?: number;
  inPoints?: boolean;
  seat: number;
  /** If it was that day's deals. */
  day?: string;
}

interface MatchTotals {
  matches: number;
  wins: number;
}

interface MatchHistory {
  /** The latest last. */
  matches: CountedMatch[];
  /** With a time, the totals by game of the matches before it that 1.1.0 kept no list of. */
  totalsBefore: [number, Record<string, MatchTotals>][];
}

/** What the home page says of a table. */
interface TableSummary {
  match: number;
  status: string;
  deal: number;
  others: string[];
  outcome: MatchOutcome | null;
  day?: string;
}

interface Review {
  inPoints: boolean;
}
