interface Delays {
  row: number;
  hand: number;
}
/** A seat's standing orders. A family adds its own. */
interface Orders {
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
interface BoardExtras {
  /** When a card that waits to be laid goes by itself. */
  layEnds?: Deadline | null;
  /** The seat at the bottom changes from person to person. */
  sharedScreen?: boolean;
  /** The seats of all who share the screen, whose bills it tells. */
  sharedSeats?: number[];
  /** Read from across a room: its log has only the last few lines that matter. */
  bigScreen?: boolean;
  /** Play waits while those who share a device see their hands. */
  looking?: boolean;
  /** Shown while others move. */
  tip?: string | false;
  /** The seats that the table is waiting for; by default those to act. */
  awaited?: number[];
  /** The status line while the table is paused. A deal's ending stops where it is. */
  pausedText?: string | false;
  delays?: Delays;
  /** By seat: whether it is a bot's, and a remark that replaces its note. */
  seatInfo?: { bot: boolean; remark: Child }[];
  /** By seat. */
  avatars?: Avatar[];
  moods?: (Mood | null)[];
  orders?: Orders | null;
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
  /** The board has caught up with its scene after playing out the end of a deal. */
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
/** What a page with a board uses of a family: `boardOf` in family.js. */
interface FamilyBoard {
  /** Whether its players lay cards that would otherwise play themselves. */
  laysCards?: boolean;
  /** Classes for the whole table, when the centre or the controls affect the parts around them. */
  tableClasses?(board: BoardContext): Record<string, unknown>;
  centre(board: BoardContext): Child;
  controls?(board: BoardContext): Child;
  /** A control that stands by the status line all through a deal. */
  besideStatus?(board: BoardContext): Child;
  hand?(board: BoardContext, me: Seat): Child;
  seatCards?(board: BoardContext, seat: Seat): Child;
  /** Every seat is on the far side, in a row that scrolls. */
  singleSeatRow?: boolean;
  /** The status line while no seat is awaited. */
  idleStatus?(board: BoardContext): string;
  /** Milliseconds between a line of a finished deal and the next. */
  lineDelay?(line: Line, delays: Delays, next: Line | undefined, scene: Scene): number;
  /** The scene as it was before the pending lines. */
  rewind?(scene: Scene, shownLines: Line[], pendingLines: Line[]): Scene;
  nextDealLabel(): string;
  chartTitle(): string;
  dealCount(n: number): string;
  /** What a live table adds to this family's board. */
  tableExtras?(context: TableContext): BoardExtras;
  /** The host's settings for this family. */
  settings?(context: TableContext): Child;
  /** A player's own settings for this family, in the menu. */
  ownSettings?(context: TableContext): Child;
  /** For a replay with all cards shown, if `seatCards` hides them. */
  openHands?(scene: Scene): BoardExtras["seatInfo"];
  /** What a lesson's step adds to the board. */
  lessonExtras?(step: LessonStep, asksForMove: boolean): BoardExtras;
  /** The answer that a change of standing orders gives in a lesson. */
  lessonAnswer?(orders: Partial<Orders>): string | null;
}
