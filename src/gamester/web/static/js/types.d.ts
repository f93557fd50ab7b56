// What the server sends, and what the modules hand to each other. Only `tsc` reads this file.

// kit/dom.js

interface Sketch {
  tag: string;
  props: Record<string, any>;
  children: (Sketch | string)[];
}
type Child = Sketch | string | number | false | null | undefined | Child[];

// gamester.scene.model

interface CardFace {
  name: string | null;
  text: string;
  spoken: string;
}
interface Seat {
  seat: number;
  name: string;
  balance: number;
  points: number | null;
  role: string;
  to_act: boolean;
  you: boolean;
  cards: CardFace[];
  note: string;
}
interface Row {
  key: string;
  label: string;
  cards: CardFace[];
  note: string;
}
interface Lane {
  key: string;
  label: string;
  colour: string;
  steps: number;
  position: number;
  card: CardFace | null;
  staked: number;
  won: boolean;
}
interface Action {
  move: string;
  verb: string;
  target: string | null;
  label: string;
  card: CardFace | null;
  least: number | null;
  most: number | null;
}
interface Bill {
  lines: { payer: string; payee: string; amount: string; why: string }[];
  gains: number[];
}
interface Scene {
  game: string;
  family: string;
  title: string;
  progress: string;
  pot: number;
  seats: Seat[];
  rows: Row[];
  track: Lane[];
  status: string;
  prompt: string;
  actions: Action[];
  bill: Bill | null;
  winners: number[];
  particulars: any;
}
interface Transfer {
  payer: number | null;
  payee: number | null;
  amount: number;
}
interface Line {
  kind: string;
  text: string;
  seat: number | null;
  start: number;
  end: number;
  on_the_bill: boolean;
  spoken: string;
  seats: number[];
  cards: CardFace[];
  transfers: Transfer[];
  positions: number[];
}

// The board

interface Beats {
  row: number;
  hand: number;
}
interface Orders {
  keep: boolean;
  turn: boolean;
  nine: "auto" | "play" | "hold";
}
/** Times are on the clock of `performance.now()`. */
interface Deadline {
  until: number;
  of: number;
}
/** What a live table adds to a scene. A board works without any of it. */
interface Surroundings {
  /** The seats really waited for; by default those to act. */
  awaited?: number[];
  /** Why nobody is awaited, if the table stands still. */
  standstill?: string | false;
  beats?: Beats;
  auctionEnds?: Deadline | null;
  /** By seat: whether it is a bot's, and a remark that replaces its note. */
  sitters?: { bot: boolean; remark: Child }[];
  orders?: Orders | null;
  mayArm?: boolean;
  /** Minoru's true chances, by bet. */
  chances?: Record<string, string> | null;
  /** Drawn under the controls, under the bill, and in the corner of a wide board. */
  underControls?: Child;
  underBill?: Child;
  corner?: Child;
  /** Buttons beside the question, words in place of its prompt, and the moves that they point to. */
  aids?: Child;
  hint?: Child;
  suggested?: string[];
}
interface Showing extends Surroundings {
  /** Names the deal: when it changes, the story and anything half entered start afresh. */
  deal: string;
  scene: Scene;
  /** Lines that the board has not had. */
  lines?: Line[];
  /** Forget the story so far, and draw without motion, waits or announcements. */
  afresh?: boolean;
}
interface BoardListeners {
  /** One move, or a whole betting slip. The controls rest until a returned promise settles. */
  onMove?: (moves: string[]) => unknown;
  onOrders?: (orders: Partial<Orders>) => void;
  onLine?: (line: Line) => void;
  /** The board has caught up with its scene after a race or a showdown. */
  onSettled?: () => void;
}
/** One moment of a board, as its parts see it. */
interface Moment extends Surroundings {
  scene: Scene;
  told: Line[];
  telling: boolean;
  me: Seat | undefined;
  awaited: number[];
  actions: Action[];
  busy: boolean;
  drafts: Record<string, any>;
  draft(changes: Record<string, any>): void;
  play(...moves: string[]): void;
  order(orders: Partial<Orders>): void;
}
/** What is particular to one kind of table. */
interface Family {
  centre(moment: Moment): Child;
  controls?(moment: Moment): Child;
  hand?(moment: Moment, me: Seat): Child;
  seatCards?(moment: Moment, seat: Seat): Child;
  /** What the table is doing while it waits for nobody. */
  meanwhile?(moment: Moment): string;
  /** How long a line of a finished deal stays before the next. */
  hold?(line: Line, beats: Beats, next: Line | undefined): number;
  /** The scene as it was before the untold lines. */
  rewind?(scene: Scene, told: Line[], untold: Line[]): Scene;
}

// gamester.server.pages

type OptionValue = string | number | boolean | number[];
interface OptionForm {
  name: string;
  kind: "number" | "numbers" | "switch" | "choice" | "other";
  label: string;
  about: string;
  low?: number;
  high?: number;
  choices?: { value: string | number; label: string }[];
}
interface Reading {
  name: string;
  title: string;
  about: string;
  summary?: string;
  options: Record<string, OptionValue>;
}
interface GameCard {
  name: string;
  title: string;
  line: string;
  summary: string;
  family: string;
  fewest: number;
  most: number;
  usual: number;
  /** Which card wins the cut for deal. */
  cut: string;
  /** The options that a party match sets. */
  shortened: string[];
  readings: Reading[];
  options: OptionForm[];
}
interface PageData {
  prefix: string;
  language: string;
  phrases: Record<string, string>;
  plurals: Record<string, string[]>;
  faces: Record<string, CardFace>;
  games: GameCard[];
  code?: string;
  bigScreen?: boolean;
  problem?: string;
}
/** What a host has chosen. */
interface Wishes {
  reading: string;
  options: Record<string, OptionValue>;
  party: boolean;
}
interface Briefing {
  rules: {
    title: string;
    paragraphs: { bullet: boolean; spans: { text: string; style: string }[] }[];
  }[];
  caution: { text: string; offer: string; changes: Record<string, OptionValue> } | null;
  chances: Record<string, string>;
}

// The table's socket

interface Member {
  id: number;
  name: string;
  bot: string | null;
  present: boolean;
  ready: boolean;
  wants_seat: boolean;
  covered: null | "away" | "idle" | "left";
  cover_ms: number | null;
}
interface Reaction {
  id: number;
  member: number;
  name: string;
  reaction: string;
}
interface Hint {
  move: string;
  label: string;
  reason: string;
  spoken: string;
}
interface Room {
  code: string;
  pace: string;
  paused: boolean;
  waiting: boolean;
  chances: boolean;
  hints: boolean;
  may_hint: boolean;
  among_bots: boolean;
  may_take_back: boolean;
  party: boolean;
  changes: Record<string, OptionValue>;
  fewest: number;
  most: number;
  you: number | null;
  host: number;
  seats: Member[];
  watchers: Member[];
  onlookers: number;
  clock: null | { kind: string; ms: number; of: number };
  beats: Beats;
  awaited: number[];
  orders: Orders | null;
  may_arm: boolean;
  has_key: boolean;
  cut: { seat: number; card: string }[][];
  history: number[][];
  points: number[][] | null;
  evening: { id: number; name: string; chips: number; wins: number; matches: number }[];
  reactions: Reaction[];
  invite: {
    url: string | null;
    qr: string | null;
    may_open: boolean;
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
    events: { details?: { undone?: boolean } }[];
  } | null;
  scene: Scene | null;
  story: { match: number; deal: number; lines: Line[] }[];
  fresh: boolean;
  room: Room;
}
/** A person's stay at a table, as the parts of its page see it. */
interface Visit {
  state: TableState;
  game: GameCard;
  me: Member | undefined;
  briefing: Briefing | null;
  /** When `state` arrived, on the clock of `performance.now()`. */
  arrived: number;
  /** Posts to one of the table's routes. A refusal is shown, and gives undefined. */
  ask(route: string, body?: object): Promise<any>;
  open(panel: ((visit: Visit) => Child) | null): void;
  downloadRecord(): void;
}
