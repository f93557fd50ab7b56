/** “I would give 12”. `most` is 0 for someone who may not show one now. */
interface Interest {
  subject: string;
  most: number;
  shown: { seat: number; amount: number }[];
}
interface Orders {
  keep?: boolean;
  turn?: boolean;
}
interface Room {
  interest: Interest | null;
}
interface BoardExtras {
  auctionEnds?: Deadline | null;
  interest?: Interest | null;
  /** An amount of 0 withdraws it. */
  showInterest?: (amount: number) => Promise<unknown>;
}
