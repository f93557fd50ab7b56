interface Room {
  chances: boolean;
}
interface Briefing {
  chances: Record<string, string>;
}
interface BoardExtras {
  /** The true chances, by bet. */
  chances?: Record<string, string> | null;
}
