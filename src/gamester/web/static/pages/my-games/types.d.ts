/** A match that counts in My games. */
interface CountedMatch {
  code: string;
  /** Its number at that table. */
  match: number;
  at: number;
  game: string;
  won: boolean;
  /** It had no hint or take-back, and its review is still to be made. */
  pending: boolean;
  /** What this person's own decisions were worth in each deal. */
  own?: number;
  /** The figure that 1.1.0 kept, which had the others' mistakes in it. It is never shown. */
  play?: number;
  /** The strongest bots that were beaten. */
  beat?: "casual" | "expert";
  /** Whether the game's own feat was done. It is missing until the review. */
  feat?: boolean;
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
  challenge?: string;
}

interface Review {
  inPoints: boolean;
  seatsWithFeat: number[];
}

interface PageData {
  /** By game. */
  featGoals?: Record<string, string>;
}
