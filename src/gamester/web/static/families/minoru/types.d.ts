interface Bet {
  seat: number;
  on: string;
  stake: number;
}
interface Line {
  /** The cards that are face up so far, in a row that is turned card by card. */
  row?: CardFace[];
}
interface Delays {
  beforeRow?: number;
  /** For someone alone, a race takes no longer for being turned card by card. */
  brief?: boolean;
}
interface Room {
  /** `wait` is in rows' beats. The banker's latest tap came `ms` after the last bet. */
  race?: { wait: number; turned: { event: number; ms: number } | null } | null;
  chances: boolean;
}
interface Briefing {
  chances: Record<string, string>;
}
interface BoardExtras {
  /** On the banker's screen: tells the table of a tap. */
  turnRow?: (event: number) => unknown;
  /** The true chances, by bet. */
  chances?: Record<string, string> | null;
}
