// gamester.scene.model

interface CardFace {
  name: string | null;
  text: string;
  spoken: string;
  /** The picture of a card that is special in this game, under `families/`. */
  mark?: string;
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
  lines: BillLine[];
  gains: number[];
  undone: boolean;
}
interface BillLine {
  payer: string;
  payee: string;
  amount: string;
  why: string;
  payers: number[];
  payees: number[];
  chips: number;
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
