// What the server sends to the puzzle pages.

interface PageData {
  puzzles?: {
    levels: string[];
    themes: PuzzleTheme[];
    /** In rising difficulty. `themes` has a bit for each of the list above. */
    rows: [id: string, level: number, themes: number][];
  };
  /** Missing for the puzzle of the day. */
  puzzleId?: string;
}
interface PuzzleTheme {
  name: string;
  title: string;
  about: string;
}
interface Puzzle {
  id: string;
  number: number;
  level: number;
  themes: PuzzleTheme[];
}
/** 0 and "" stand for any. */
interface PuzzleFilter {
  level: number;
  theme: string;
}
interface PuzzleStep {
  outcome: "playing" | "solved" | "refuted" | "shown";
  moves: string[];
  note: LessonText;
  frames: LessonFrame[];
  before: LessonFrame;
  still: LessonFrame;
}
/** "missed" is not solved yet, after a wrong move or a look at the answer. */
type PuzzleResult = "first-try" | "solved" | "missed";
