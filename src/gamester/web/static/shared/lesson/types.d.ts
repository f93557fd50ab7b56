// What the server sends about a lesson, and what a page tells its player.

interface LessonText {
  /** With *stars* round the words that matter. */
  text: string;
  spoken: string;
}
interface LessonFrame {
  deal: string;
  scene: Scene;
  lines: Line[];
}
interface LessonStep extends LessonText {
  look: string;
  asks: boolean;
  suggested: string[] | null;
  count: string;
  share: number;
  chances: Record<string, string> | null;
  frames: LessonFrame[];
  still: LessonFrame;
}
type LessonReply = LessonStep | { advice: LessonText } | { finished: true };

interface LessonListeners {
  /** The learner's moves, or none for "Go on". The controls wait for a returned promise. */
  onAnswer(moves: string[]): unknown;
  /** The page is to be drawn again. */
  onChange(): void;
  /** The server has accepted the player's `answers`. */
  onReached?(finished: boolean): void;
  /** A table's rules, for the short lesson that suits them. */
  rules?(): { reading: string; options: object };
  /** Whether the learner's controls are shown, at a step that asks for a move. By default they are. */
  mayAnswer?(): boolean;
  /** Whether someone else says when to go on. */
  isLed?: boolean;
}
