interface Room {
  /** Null for a game that has no lesson for a table. */
  teaching: {
    lesson: SharedLesson | null;
    /** This person has neither been taught the game nor played it here. */
    is_new: boolean;
    /** How many such people are seated, in the lobby. */
    newcomers: number;
  } | null;
}
interface SharedLesson {
  /** This person's, one for each step that has passed. */
  answers: string[][];
  pupils: { id: number; name: string; answered: boolean }[];
}
interface PageState {
  teaching: {
    /** The lesson that this device is taking by itself. */
    alone: { game: string; answers: string[][] } | null;
    /** The game about which the table has been told that it was learnt on this device. */
    reported: string | null;
  };
}
