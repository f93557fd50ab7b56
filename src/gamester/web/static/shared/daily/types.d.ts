/** How a finished match went for one seat. See tables/play/outcome.py. */
interface MatchOutcome {
  won: boolean;
  /** Chips or, where points decide, the lead over the best of the others. */
  score: number;
  /** The seat's own. An outcome that 1.1.0 stored has none. */
  points?: number;
  in_points: boolean;
  closed: boolean;
  /** A bot made some of this seat's choices. */
  bot_played?: boolean;
  /** Only for a day's deals or a challenge that was played to its end. They add up to `score`. */
  by_deal?: number[];
}

/** The match of a day or of a challenge. */
interface ShortMatch {
  game: string;
  players: number;
  deals: number;
}

interface OpenedTable {
  code: string;
  token: string;
  game: string;
}

interface GameInfo {
  hasChallenge: boolean;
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

