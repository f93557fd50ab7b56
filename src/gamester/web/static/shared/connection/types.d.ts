// The message that a table's socket sends. Features and families add their own fields.

type WhyGone = null | "left" | "removed";

interface Member {
  id: number;
  name: string;
  avatar: Avatar;
  bot: string | null;
  present: boolean;
  ready: boolean;
  wants_seat: boolean;
  covered: null | "away" | "idle" | "left" | "moved";
  cover_ms: number | null;
  program: boolean;
  gone: WhyGone;
  /** Whether the host has made a key for this seat, or has moved it with one. */
  host_key: null | "made" | "used";
}
interface Room {
  code: string;
  pace: string;
  paused: boolean;
  waiting: boolean;
  hints: boolean;
  may_hint: boolean;
  among_bots: boolean;
  may_take_back: boolean;
  party: boolean;
  changes: Record<string, OptionValue>;
  fewest: number;
  most: number;
  allows_help: boolean;
  you: number | null;
  /** Null for an onlooker, and for the shared screen that opened the table. */
  your_name: string | null;
  gone: WhyGone;
  is_maker: boolean;
  host: number;
  seats: Member[];
  watchers: Member[];
  /** Of the bots, by seat, once a deal has ended. */
  moods: (Mood | null)[];
  clock: null | { kind: string; ms: number; of: number };
  beats: Delays;
  awaited: number[];
  orders: Orders | null;
  /** Alone against bots, with the pacing that this page has asked for. */
  solo: boolean;
  /** How long ago the deal ended, not counting pauses. */
  ended_ms: number | null;
  cut: { seat: number; card: string }[][];
  history: number[][];
  points: number[][] | null;
  evening: { id: number; name: string; avatar: Avatar; chips: number; wins: number; matches: number }[];
  invite: {
    url: string | null;
    qr: string | null;
    may_open: boolean;
    may_keep?: boolean;
    is_owner?: boolean;
    /** The letters that let a newcomer into a kept table. */
    invitation?: string | null;
    addresses: string[];
    address: string | null;
  };
}
interface TableState {
  version: number;
  status: "lobby" | "playing" | "over";
  match: number;
  game: string;
  reading: string;
  options: Record<string, OptionValue>;
  seat: number | null;
  host: boolean;
  view: {
    deal_number: number;
    dealer: number;
    events: { seat?: number; move?: string; details?: { undone?: boolean } }[];
  } | null;
  scene: Scene | null;
  story: { match: number; deal: number; lines: Line[] }[];
  fresh: boolean;
  prepared?: true;
  room: Room;
}
