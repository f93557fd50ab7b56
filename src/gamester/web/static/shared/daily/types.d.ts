/** How a finished match went for one seat. See tables/play/outcome.py. */
interface MatchOutcome {
  won: boolean;
  /** Chips or, where points decide, the lead over the best of the others. */
  score: number;
  /** The seat's own. An outcome that 1.1.0 stored has none. */
  points?: number;
  in_points: boolean;
  closed: boolean;
}

/** A day's first attempt on this device. */
interface DailyAttempt {
  day: string;
  code: string;
  game: string;
  /** When it was begun. */
  at?: number;
  outcome?: MatchOutcome;
}

interface Room {
  locked: boolean;
  purpose: string;
  outcome: MatchOutcome | null;
}

