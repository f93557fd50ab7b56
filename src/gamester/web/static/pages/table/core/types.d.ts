type Lazy<T = unknown> = import("../../../lib/lazy.js").Lazy<T>;
type Draw = (context: TableContext) => Child;

/** All that the page holds: `table` in state.js. Each feature adds its own group, and writes only that. */
interface PageState {
  code: string;
  features: TableFeature[];
  seat: {
    token: string | undefined;
    /** With no token: whether this person has chosen to look on. */
    watching: boolean;
    /** While it is, `context` holds cards that must not be shown. */
    changing: boolean;
    /** Of a table that lets in only its members. */
    shutOut: boolean;
    whyLost: string;
    joining: boolean;
    /** A second key would cancel the first. */
    askingForKey: boolean;
  };
  connection: {
    socket?: ReturnType<typeof import("../../../shared/connection/socket.js").connect>;
    up: boolean;
    /** So that the end of the socket is not taken for someone else's doing. */
    deleting: boolean;
  };
  updates: {
    /** Those whose scripts are still on their way. */
    waiting: Update[];
    /** As it was sent, with any part that a feature hides. */
    shown?: Update;
    requested: Set<Lazy>;
    briefingKey: string;
  };
  context?: TableContext;
  dialog: Draw | null;
}
interface Update {
  state: TableState;
  /** On the clock of `performance.now()`. */
  arrived: number;
}

/** What the page is drawn from. Its requests are made as the person whom `state` shows. */
interface TableContext extends Update, Sender {
  game: GameInfo;
  me: Member | undefined;
  briefing: Briefing | null;
  /** Reads one of the table's routes. On an error, shows a toast and resolves to undefined. */
  get(route: string): Promise<any>;
  open(dialog: Draw | null): void;
  /** When the table's clock runs out, if it is of this kind. */
  deadline(kind: string): Deadline | null;
}
interface Sender {
  /** Posts to one of the table's routes. On an error, shows a toast and resolves to undefined. */
  post(route: string, body?: object): Promise<any>;
  /** One move, or several as one. Settles when they are refused or drawn. */
  play(moves: string[]): unknown;
}

/** A folder's `feature.js`. Each hook is called on every feature, in the order of features.js. */
interface TableFeature {
  /** Once, when the socket has been opened. */
  start?(): void;
  /** Once for each message, whether or not it can be drawn yet. */
  onMessage?(state: TableState): void;
  /** A state is not shown until these have loaded. */
  needs?(state: TableState): (Lazy | undefined)[] | false;
  /** The state as it may be shown. */
  visiblePart?(state: TableState): TableState;
  /** In place of the socket and the seat's own token. */
  sender?(state: TableState): Sender | undefined;
  /** The context is new. `before` is the last one's state. */
  beforeDraw?(context: TableContext, before?: TableState): void;
  afterDraw?(context: TableContext, before?: TableState): void;
  onBriefing?(context: TableContext): void;
  /** The connection is lost, or the seat is about to change. */
  onInterrupted?(): void;
  onShutOut?(): void;
  /** The whole page, while there is no context because this device is shut out. */
  shutOutPage?(): Child;
  /** The first that a feature offers is shown. */
  screen?(context: TableContext): { name: string; content: Child } | false | undefined;
  slots?: Partial<Slots>;
}
/** The places where features add to the page. The folder that draws a slot declares it. */
interface Slots {
  aboveScreen(context: TableContext, screen: string): Child;
}

interface Briefing {
  rules: {
    title: string;
    paragraphs: { bullet: boolean; spans: { text: string; style: string }[] }[];
  }[];
  caution: { text: string; offer: string; changes: Record<string, OptionValue> } | null;
}
