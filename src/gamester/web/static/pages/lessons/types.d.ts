// What the server sends to the lesson pages.

interface PageData {
  taught?: string[];
  lesson?: { game: string; recap: string[] };
}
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
