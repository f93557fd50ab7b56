/** “I would give 12”. `most` is 0 for someone who may not show one now. */
interface Interest {
  subject: string;
  /** The holder will offer it at the next chance. */
  selling: boolean;
  most: number;
  shown: { seat: number; amount: number }[];
}
/** The unseen cards that beat the best one: the trumps, and how many more. */
interface Threats {
  unseen: number;
  trumps: CardFace[];
  others: number;
  speculator: CardFace | null;
}
interface Orders {
  keep?: boolean;
  turn?: boolean;
}
interface Room {
  interest: Interest | null;
}
interface BoardExtras {
  showsChance?: boolean;
  /** On the holder's screen. */
  sell?: (selling: boolean) => Promise<unknown>;
  auctionEnds?: Deadline | null;
  interest?: Interest | null;
  /** An amount of 0 withdraws it. */
  showInterest?: (amount: number) => Promise<unknown>;
}
