// What the server sends to the replay page.

interface PageData {
  match?: string;
  mostMegabytes?: number;
}
interface Outline {
  game: string;
  title: string;
  reading: string;
  players: string[];
  remarks: string[];
  prepared: boolean;
  framesPerChunk: number;
  /** A choice is the number of moves before it, and whose it is. `toAct` has a seat for each position that awaits a move. */
  deals: { title: string; moves: number; choices: [number, number][]; toAct: number[] }[];
  result: {
    headline: string;
    pot: number;
    standings: { name: string; balance: number; points: number | null; winner: boolean }[];
  };
}
interface Chunk {
  earlier: Line[];
  /** Each frame's lines follow the first `kept` of the story before it. */
  frames: { scene: Scene; kept: number; lines: Line[] }[];
}
interface ReviewedAccount {
  name: string;
  result: string;
  own: string;
  others: string;
  luck: string;
  mistakes: string;
  /** One line for that player. */
  verdict: string;
  shares: { own: number; others: number; luck: number };
}
interface MarkedDecision {
  deal: number;
  move: number;
  seat: number;
  name: string;
  where: string;
  made: string;
  best: string;
  reason: string;
  cost: string;
  /** It is a costlier mistake made again. */
  repeats: boolean;
}
interface Review {
  done: boolean;
  reviewed: number;
  accounts: ReviewedAccount[];
  mistakes: MarkedDecision[];
  limits: string[];
  method: string;
}
interface FinishedMatch {
  number: number;
  title: string;
  /** That of whoever asks. */
  seat: number | null;
  bots: string[];
}
interface ReplayPosition {
  deal: number;
  made: number;
  side: ReplaySide;
  toAct: number;
  description: string;
}
interface MoveValues {
  seat: number;
  toAct: number[];
  unit: string;
  solvable: boolean;
  moves: { label: string; value: string; reason: string }[];
}
interface RetryQuestion {
  frame: LessonFrame;
  note: LessonText;
}
interface RetryReply {
  /** The decision is over: the try was good, or the answer was asked for. */
  outcome: "wrong" | "found" | "shown";
  note: LessonText;
  best: string | null;
}
interface SolutionText {
  verdict: string;
  heading: string;
  runs: string[];
}
/** A seat, or null for all cards shown. */
type ReplaySide = number | null;
