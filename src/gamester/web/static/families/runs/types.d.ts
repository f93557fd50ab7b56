interface Orders {
  /** "auto", "play", "hold", "ask", or the card that the 9♦ is to replace. */
  nine?: string;
  /** Sent to its holder: whether `nine` may be "ask", and the cards that it may name. */
  may_ask?: boolean;
  replaceable?: string[];
}
interface Room {
  may_arm: boolean;
}
interface BoardExtras {
  mayArm?: boolean;
}
/** By name: a lead with one's own cards that follow it, and the cards that others could then add. */
interface Lead {
  cards: string[];
  wanted: string[];
}
