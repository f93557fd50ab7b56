// A score pad, as `gamester/pad/display.py` and `fields.py` describe it.

type Outcome = Record<string, any>;

interface PickField {
  kind: "pick" | "several";
  key: string;
  label: string;
  about: string;
  /** A hidden choice is shown only while it is the one chosen. */
  choices: { value: string | number; label: string; hidden: boolean }[];
  /** Whether another number can be typed. */
  typed: boolean;
  clears: string[];
}
type PadField =
  | PickField
  | (Pick<PickField, "key" | "label" | "about"> &
      (
        | { kind: "flag" }
        | { kind: "players"; each: PickField; without: string | null }
        | { kind: "items"; fields: PadField[] }
      ));

interface PadForm {
  title: string;
  dealer: number;
  role: string;
  /** By seat, as an outcome counts them. */
  players: string[];
  fields: PadField[];
}

interface PadDeal {
  id: string;
  /** An index into the pad's `lineups`. */
  lineup: number;
  removed: boolean;
  annulled: boolean;
  /** By seat. Null unless the deal counts. */
  gains: number[] | null;
  void: boolean;
  problem: string | null;
}

/** Who sat where, and the game and its rules, for a run of deals. */
interface PadLineup {
  rules: RuleChoice;
  /** By seat. */
  people: number[];
  /** By seat: a pot that was handed back at its end. */
  refunds: number[] | null;
}

/** The rule that ended a match, and values with which it would go on. */
interface PadLength {
  option: string;
  least: number;
  offered: number;
}

/** A person is an index into `names`, `labels`, `balances` and `points`. */
interface PadState {
  version: number;
  host: boolean;
  names: string[];
  /** The names, with namesakes told apart. */
  labels: string[];
  balances: number[];
  points: (number | null)[] | null;
  /** The people who are here, clockwise, with those who sit out. */
  chairs: number[];
  /** The seat that deals next. */
  dealer: number;
  pot: number;
  end: { status: string; winners: number[]; length: PadLength | null } | null;
  bill: Bill | null;
  next: PadForm | null;
  /** Why there is no room for a next deal. */
  full: string | null;
  lineups: PadLineup[];
  deals: PadDeal[];
  chip_value: string;
  settling: Reckonings;
}

/** What a correction would do to the pad of this version. */
interface PadPreview {
  version: number;
  is_made: boolean;
  totals: { name: string; before: number; after: number }[];
  uncounted: number;
  was_settled: boolean;
}

/** What the form for a pad's players and rules holds. */
interface PadSetup {
  names: string[];
  /** An index into `names`. Null is the last player. */
  dealer: number | null;
  rules: RuleChoice;
}

type PadDialog = ((context: PadContext) => Child) | null;

interface PadContext {
  pad: PadState;
  code: string;
  /** A request with the keeper's token. Throws a `RequestError`. */
  post(action: string, body: object): Promise<any>;
  /** The same for a change, after which it shows the pad as it then is. */
  change(action: string, body: object): Promise<PadState>;
  open(dialog: PadDialog): void;
  /** For a form made from this version. It goes once it is saved, even if the reply is lost. */
  openUntilChanged(dialog: () => Child): void;
  shown(): PadDialog;
  redraw(): void;
}

interface TableState {
  /** A pad's socket sends this, and of the room only `code` and `invite`. */
  pad?: PadState;
}
interface PageData {
  padRules?: RuleChoice;
}
