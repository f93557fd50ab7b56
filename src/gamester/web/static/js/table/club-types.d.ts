// A kept table, its standings, and the lines that people say.

interface ChatLine {
  id: number;
  member: number;
  name: string;
  text: string;
}
interface Room {
  /** Of a table that is kept. */
  name: string | null;
  /** How many matches count in the standings. */
  finished: number;
  chat: boolean;
  /** Those said since the last state. */
  lines: ChatLine[];
}
interface TableContext {
  /** Reads one of the table's routes. On an error, shows a toast and resolves to undefined. */
  get(route: string): Promise<any>;
}
interface Away {
  people: { id: number; name: string; removed: boolean }[];
  screens: { id: number; came_at: number }[];
}
interface StandingsRow {
  name: string;
  chips: number;
  wins: number;
  matches: number;
}
interface FinishedClubMatch {
  number: number;
  started_at: number;
  game: string;
  winners: string[];
}
interface Standings {
  overall: StandingsRow[];
  /** When each began, in seconds since 1970. */
  evenings: number[];
  gap_hours: number;
  evening: null | { index: number; totals: StandingsRow[]; matches: FinishedClubMatch[]; more: boolean };
}
