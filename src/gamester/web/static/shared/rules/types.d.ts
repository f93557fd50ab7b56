// The rules form, and what it needs of a game and its family.

/** Rules as a link or a form asks for them. `options` holds only the house rules. */
interface RuleChoice {
  game: string;
  reading: string;
  players: number;
  options: Record<string, OptionValue>;
  /** A match of about ten minutes. */
  party?: boolean;
}
/** What an option's field holds: a value, or text that may be half typed. */
type OptionEntry = OptionValue | (string | number)[];

interface GameInfo {
  /** How many play when one person starts a match against bots. */
  solo: number;
}
interface Family {
  /** By option, a warning about rules that are allowed but may not be what was meant. */
  optionNotes?(options: Record<string, OptionValue>, players: number): Record<string, string>;
}
