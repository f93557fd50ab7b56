/** One person's result, as a link carries it. See web/challenge/link.py. */
interface ChallengeResult {
  name: string;
  player: number;
  scores: number[];
}

/** What a challenge's link holds. The sender's result is first. */
interface ChallengeLink extends ShortMatch {
  id: string;
  results: ChallengeResult[];
}

/** This device's first attempt at a challenge. */
interface ChallengeAttempt {
  id: string;
  code: string;
  game: string;
  /** When it was begun. */
  at: number;
  player: number;
  /** The player whose link it answers. */
  against?: number;
  outcome?: MatchOutcome;
}
