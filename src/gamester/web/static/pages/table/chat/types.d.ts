interface ChatLine {
  id: number;
  member: number;
  name: string;
  text: string;
}
interface Reaction {
  id: number;
  member: number;
  name: string;
  reaction: string;
}
interface Room {
  chat: boolean;
  /** These two have what was sent since the last state. */
  lines: ChatLine[];
  reactions: Reaction[];
}
interface PageState {
  chat: {
    /** Kept here, since the dialog closes when a match starts. */
    unsent: string;
    sending: boolean;
    /** The last lines that this page has seen arrive. */
    recent: ChatLine[];
    /** A choice of speaker lasts while the same person has the device. */
    speaker: { member: number; holder: number | null } | null;
    /** What is over the board now. */
    shown: (Reaction | ChatLine)[];
  };
}
