/** What any page may use of a family: `familyOf` in index.js. */
interface Family {
  /** By game, the cards of its emblem; "" is a card face down. */
  emblemCards?: Record<string, string[]>;
  /** An emblem that is not made of cards. */
  emblem?(): Child;
  /** Options that make no difference to single deals among bots. */
  notStudied?: string[];
  dealerLabel?(): string;
  /** A printable page under the game's rule page. */
  printout?(): { path: string; label: string };
  /** A rule's picture, or false for the usual groups of cards. */
  rulePicture?(picture: RulePicture): Child;
}
interface GameInfo {
  /** By card, the marks of the first reading. */
  marks: Record<string, string | undefined>;
}
