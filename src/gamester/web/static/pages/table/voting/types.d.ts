interface Room {
  /** Null unless the table is choosing its next game. */
  voting: null | { votes: { member: number; game: string }[] };
}
