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
}

interface MatchHistory {
  /** The latest last. */
  matches: CountedMatch[];
  /** By game: the matches and wins that have been dropped from the list. */
  older: Record<string, { matches: number; wins: number }>;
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
