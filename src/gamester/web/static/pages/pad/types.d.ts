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
  fields: PadField[];
}

interface PadDeal {
  id: string;
  removed: boolean;
  /** Null unless the deal counts. */
  gains: number[] | null;
  void: boolean;
  problem: string | null;
}

interface PadState {
  version: number;
  host: boolean;
  game: string;
  reading: string;
  changes: RuleChoice["options"];
  players: string[];
  first_dealer: number;
  balances: number[];
  points: number[] | null;
  pot: number;
  over: boolean;
  winners: number[];
  status: string;
  bill: Bill | null;
  next: PadForm | null;
  /** Why there is no room for a next deal. */
  full: string | null;
  deals: PadDeal[];
  chip_value: string;
  settlement: Settlement;
}

/** What the form for a pad's players and rules holds. */
interface PadSetup {
  names: string[];
  /** An index into `names`. Null is the last player. */
  dealer: number | null;
  rules: RuleChoice;
}

interface PadContext {
  pad: PadState;
  code: string;
  /** Makes a change, and shows the pad as it then is. Throws a `RequestError`. */
  change(action: string, body: object): Promise<PadState>;
  open(dialog: ((context: PadContext) => Child) | null): void;
  redraw(): void;
}

interface TableState {
  /** A pad's socket sends this, and of the room only `code` and `invite`. */
  pad?: PadState;
}
interface PageData {
  padRules?: RuleChoice;
}
