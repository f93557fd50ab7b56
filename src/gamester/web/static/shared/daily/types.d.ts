/** How a finished match went for one seat. See tables/outcome.py. */
interface MatchOutcome {
  won: boolean;
  score: number;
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

