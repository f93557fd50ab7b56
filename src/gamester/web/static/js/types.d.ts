// What the server sends, and what the modules hand to each other. Only `tsc` reads this file.

// lib/dom.js

interface VNode {
  tag: string;
  props: Record<string, any>;
  children: (VNode | string)[];
}
type Child = VNode | string | number | false | null | undefined | Child[];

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

interface Delays {
  row: number;
  hand: number;
}
interface Orders {
  keep: boolean;
  turn: boolean;
  /** "auto", "play", "hold", "ask", or the card that the 9♦ is to replace. */
  nine: string;
  /** Sent to its holder: whether `nine` may be "ask", and the cards that it may name. */
  may_ask?: boolean;
  replaceable?: string[];
  lively?: boolean;
  lay?: boolean;
  /** One's own cards that are about to go, the needed one first, and whether it has been tapped. */
  to_lay?: string[];
  tapped?: boolean;
  /** Sent to lay that first card. */
  tap?: string;
}
/** Times are on the clock of `performance.now()`. */
interface Deadline {
  until: number;
  of: number;
}
/** What a live table adds to a scene. A board works without any of it. */
/** “I would give 12”. `most` is 0 for someone who may not show one now. */
interface Interest {
  subject: string;
  most: number;
  shown: { seat: number; amount: number }[];
}
interface BoardExtras {
  /** When a card that waits to be laid goes by itself. */
  layEnds?: Deadline | null;
  /** Shown while others move. */
  tip?: string | false;
  interest?: Interest | null;
  /** An amount of 0 withdraws it. */
  showInterest?: (amount: number) => Promise<unknown>;
  /** The seats that the table is waiting for; by default those to act. */
  awaited?: number[];
  /** The status line while the table is paused. */
  pausedText?: string | false;
  delays?: Delays;
  auctionEnds?: Deadline | null;
  /** By seat: whether it is a bot's, and a remark that replaces its note. */
  seatInfo?: { bot: boolean; remark: Child }[];
  orders?: Orders | null;
  mayArm?: boolean;
  /** Minoru's true chances, by bet. */
  chances?: Record<string, string> | null;
  /** Drawn under the controls, under the bill, and in the corner of a wide board. */
  underControls?: Child;
  underBill?: Child;
  corner?: Child;
  /** Buttons beside the status, text that replaces the prompt, and the moves to highlight. */
  toolButtons?: Child;
  hint?: Child;
  suggested?: string[];
  /** Changes each time that `suggested` is asked for, though it may be the same. */
  suggestionId?: string;
  /** Standing orders that the suggestion counts on. */
  suggestedOrders?: Partial<Orders>;
  /** Names this seat's drafts for this deal in the browser's storage. */
  draftsKey?: string;
}
interface BoardProps extends BoardExtras {
  /** Identifies the deal: a change clears the story and any drafts. */
  deal: string;
  scene: Scene;
  /** New story lines since the last call. */
  lines?: Line[];
  /** Clear the story, and draw without animation, delays or announcements. */
  reset?: boolean;
}
interface BoardListeners {
  /** One move, or a whole betting slip. The controls are disabled until a returned promise settles. */
  onMove?: (moves: string[]) => unknown;
  onOrders?: (orders: Partial<Orders>) => void;
  /** The board has caught up with its scene after a race or a showdown. */
  onSettled?: () => void;
}
/** What the parts of a board are drawn from. */
interface BoardContext extends BoardExtras {
  scene: Scene;
  shownLines: Line[];
  animating: boolean;
  me: Seat | undefined;
  awaited: number[];
  actions: Action[];
  busy: boolean;
  drafts: Record<string, any>;
  draft(changes: Record<string, any>): void;
  play(...moves: string[]): void;
  /** Makes any other request as `play` does, safe from a double tap. */
  act(request: () => unknown): void;
  order(orders: Partial<Orders>): unknown;
}

// static/families

/** What any page may use of a family: `familyOf` in families/index.js. */
interface Family {
  /** By game, the cards of its emblem; "" is a card face down. */
  emblemCards?: Record<string, string[]>;
  /** An emblem that is not made of cards. */
  emblem?(): Child;
  dealerLabel?(): string;
  /** A printable page under the game's rule page. */
  printout?(): { path: string; label: string };
  /** A rule's picture, or false for the usual groups of cards. */
  rulePicture?(picture: RulePicture): Child;
}
/** What a page with a board uses of a family: `boardOf` in families/boards.js. */
interface FamilyBoard {
  /** Whether its players lay cards that would otherwise play themselves. */
  laysCards?: boolean;
  centre(board: BoardContext): Child;
  controls?(board: BoardContext): Child;
  hand?(board: BoardContext, me: Seat): Child;
  seatCards?(board: BoardContext, seat: Seat): Child;
  /** Every seat is on the far side, in a row that scrolls. */
  singleSeatRow?: boolean;
  /** The status line while no seat is awaited. */
  idleStatus?(board: BoardContext): string;
  /** Milliseconds between a line of a finished deal and the next. */
  lineDelay?(line: Line, delays: Delays, next: Line | undefined): number;
  /** The scene as it was before the pending lines. */
  rewind?(scene: Scene, shownLines: Line[], pendingLines: Line[]): Scene;
  nextDealLabel(): string;
  chartTitle(): string;
  dealCount(n: number): string;
  /** The host's settings for this family. */
  settings?(context: TableContext): Child;
  /** For a replay with all cards shown, if `seatCards` hides them. */
  openHands?(scene: Scene): BoardExtras["seatInfo"];
  /** For a lesson's step that asks for a move; `look` is the part that the step points at. */
  lessonExtras?(look: string): BoardExtras;
  /** The answer that a change of standing orders gives in a lesson. */
  lessonAnswer?(orders: Partial<Orders>): string | null;
}

// gamester.web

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
interface GameInfo {
  name: string;
  title: string;
  line: string;
  summary: string;
  family: string;
  fewest: number;
  most: number;
  usual: number;
  hasLesson: boolean;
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
  games: GameInfo[];
  code?: string;
  bigScreen?: boolean;
  problem?: string;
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
  covered: null | "away" | "idle" | "left" | "moved";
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
  orders?: Partial<Orders>;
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
  clock: null | { kind: string; ms: number; of: number };
  beats: Delays;
  awaited: number[];
  orders: Orders | null;
  may_arm: boolean;
  /** Alone against bots, with the pacing that this page has asked for. */
  solo: boolean;
  interest: Interest | null;
  /** How long ago the deal ended. */
  ended_ms: number | null;
  cut: { seat: number; card: string }[][];
  history: number[][];
  points: number[][] | null;
  evening: { id: number; name: string; chips: number; wins: number; matches: number }[];
  reactions: Reaction[];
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
  room: Room;
}
/** What the parts of a table's page are drawn from. */
interface TableContext {
  state: TableState;
  game: GameInfo;
  me: Member | undefined;
  briefing: Briefing | null;
  /** When `state` arrived, on the clock of `performance.now()`. */
  arrived: number;
  /** Posts to one of the table's routes. On an error, shows a toast and resolves to undefined. */
  post(route: string, body?: object): Promise<any>;
  open(dialog: ((context: TableContext) => Child) | null): void;
  downloadRecord(): void;
}
