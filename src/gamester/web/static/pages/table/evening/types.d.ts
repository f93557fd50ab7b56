interface Room {
  /** False against bots alone, and until there is a result. */
  may_settle: boolean;
  /** When a match that waits for the host's choice was last played, in seconds since 1970. */
  left_at: number | null;
  /** Of the deal before, where ending the match has undone the last. */
  last_bill: Bill | null;
}
/** Someone who has results here, and is not at the table. */
interface EarlierPerson {
  id: number;
  name: string;
  chips: number;
  /** Whether they are taken for the member who was asked about. */
  same: boolean;
}
