interface Hint {
  move: string;
  label: string;
  reason: string;
  spoken: string;
  orders?: Partial<Orders>;
}
interface PageState {
  play: {
    /** Whether the match is over, and its last deal has been seen. */
    finished: boolean;
    hasShown: boolean;
    lastBillTimer: number;
    /** Story lines held back until the cut for deal ends. */
    linesDuringCut: Line[];
    askingForPacing: boolean;
    skipping: boolean;
    help: {
      /** From a press of Hint until this seat's next move. `question` is what `hint` answers. */
      request?: { id: string; progress: string; question?: string; hint?: Hint };
      fetching: boolean;
      undoing: boolean;
    };
  };
}
interface Slots {
  underControls: Draw;
}
