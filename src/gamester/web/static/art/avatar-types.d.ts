interface Avatar {
  colour: string;
  /** A person's emblem, or a bot's animal. */
  emblem: string;
  /** From 2 for those who share an emblem, in a crowd. */
  number?: number;
  /** In place of an emblem, for someone who is known only by name. */
  initial?: string;
}
type Mood = "pleased" | "dismayed";
