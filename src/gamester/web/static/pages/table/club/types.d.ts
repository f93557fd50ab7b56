// A kept table and its standings.

interface Room {
  /** Of a table that is kept. */
  name: string | null;
  /** It changes whenever the standings do, and is 0 until there are any. */
  finished: number;
}
interface PageState {
  club: {
    /** With the last evening. */
    standings: Standings | null;
    /** The `room.finished` for which `standings` was asked. */
    askedAt: number;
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
  avatar: Avatar;
  chips: number;
  wins: number;
  matches: number;
}
interface FinishedClubMatch {
  number: number;
  started_at: number;
  game: string;
  winners: string[];
  /** From the standings, by the host. */
  struck: boolean;
}
interface Standings {
  overall: StandingsRow[];
  /** When each began, in seconds since 1970. */
  evenings: number[];
  gap_hours: number;
  evening: null | { index: number; totals: StandingsRow[]; matches: FinishedClubMatch[]; more: boolean };
}
