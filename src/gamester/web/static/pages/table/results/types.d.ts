interface Slots {
  resultsPanel: Draw;
  resultsButtons: Draw;
}
interface Room {
  /** Of a match that is over. */
  awards: Award[];
  evening_ended: boolean;
}
interface Award {
  kind: string;
  seats: number[];
  title: string;
  text: string;
  cards: CardFace[];
}
/** Someone's result, in a list that has the best first. Equals share a `place`. */
interface Placing {
  place: number;
  name: string;
  avatar: Avatar;
  score: string;
  you: boolean;
}
interface GameWinners {
  title: string;
  winners: string;
}
interface PageState {
  results: {
    /** How many steps of each reveal have been shown. */
    steps: Record<string, number>;
    timer: number;
    /** Of the evening that has ended, and the revision of the standings for which they were asked. */
    matches: FinishedClubMatch[];
    askedAt?: number;
  };
}
