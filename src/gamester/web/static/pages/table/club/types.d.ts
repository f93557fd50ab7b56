// A kept table and its standings.

interface Room {
  /** Of a table that is kept. */
  name: string | null;
  /** How many matches count in the standings. */
  finished: number;
}
interface PageState {
  club: {
    /** With the last evening. */
    standings: Standings | null;
    /** The number of finished matches for which `standings` was asked. */
    askedAt: number;
    eveningRequests: number;
    entrance: {
      invited: Invited | null;
      ownersInvitation: string;
      problem: string;
      checking: boolean;
    };
  };
}
interface Invited {
  invitation: string;
  name: string;
  game: string;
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
