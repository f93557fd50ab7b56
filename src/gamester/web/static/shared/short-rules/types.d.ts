// The rules in three or four lines, as web/short_rules.py sends them.

interface ShortRule {
  spans: [text: string, style: string][];
  /** A card with no name lies face down. */
  cards?: [name: string | null, highlighted: boolean, mark: string][];
  lanes?: RulePicture["lanes"];
}

interface GameInfo {
  /** By the first reading, with no house rules. */
  shortRules: ShortRule[];
}
interface Family {
  /** The picture beside a short rule that has lanes and no cards. */
  shortRulePicture?(picture: RulePicture): Child;
}
