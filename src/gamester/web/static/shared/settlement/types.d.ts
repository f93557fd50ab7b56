/** Who hands whom how many. `worth` is empty if a chip has no value. */
interface Settlement {
  lines: { payer: string; payee: string; chips: string; worth: string }[];
  notes: string[];
}
/** What one evening has left unsettled. Times are in seconds since 1970. */
interface Reckoning {
  at: number;
  tonight: boolean;
  /** To send back, to mark just this as settled. */
  mark: any;
  settlement: Settlement;
}
interface Reckonings {
  /** The latest first. */
  reckonings: Reckoning[];
  /** How many more there are. */
  older: number;
  /** The last marking, which can be undone. */
  undo: { id: any; at: number } | null;
  /** The finished match alone, where that differs. */
  match?: Settlement | null;
}
/** What may change while the dialog is open. The requests throw what is to be shown. */
interface SettlementView {
  /** When it changes, the figures are loaded again. */
  version?: string | number;
  warning?: Child;
  settle?(mark: Reckoning["mark"]): unknown;
  unsettle?(id: any): unknown;
  /** False hides the box for a chip's value. */
  asksValue?: boolean;
}
