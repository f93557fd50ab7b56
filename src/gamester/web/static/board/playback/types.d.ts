// Playback, sounds and moments. Only `tsc` reads this file.

/** In hertz and seconds. */
type Notes = [pitch: number, start: number, length: number][];

/** What a story line of one kind does on a board. */
interface LineEffect {
  sound?: Notes;
  /** Its cards come from the player's seat, or are turned where they lie. Others leave the pack. */
  cards?: "from-seat" | "turned";
  /** It decides the deal, so the bill waits a little. */
  ends?: boolean;
  /** A lesson does not linger on it, and a TV's log leaves it out. */
  routine?: boolean;
  /** Its seat has won the deal. */
  wins?: boolean;
}
/** A short flourish over the felt, for a rare event. */
interface Moment {
  /** Its CSS class. */
  name: string;
  title: string;
  caption: Child;
  backdrop?: Child;
  picture: Child;
  sound: Notes;
}
interface FamilyBoard {
  /** By kind of line, on top of the kinds that any game may have. */
  lineEffects?: Record<string, LineEffect>;
  /** The steps in which a line is played back. Those with no text stay out of the story. */
  splitLine?(line: Line, scene: Scene): Line[];
  /** In place of the controls while an ending is played back, on any screen. */
  duringPlayback?(board: BoardContext): Child;
  /** `earlier` is the deal's story before this line. */
  moment?(line: Line, scene: Scene, earlier: Line[]): Moment | false;
}
interface BoardExtras {
  /** Someone hurried the ending on to this event `ago` ms ago. Playback that is behind jumps there. */
  reached?: { event: number; ago: number } | null;
}
interface BoardContext {
  pendingLines: Line[];
  /** Plays back the next line now. */
  hurry(): void;
}
interface BoardProps {
  /** With `reset`: the deal ended `ago` ms ago, with the events from `event` on. Playback resumes there. */
  ended?: { event: number; ago: number };
  /** With `reset`: announce the lines that this board has not shown yet. */
  announceMissed?: boolean;
}
interface BoardListeners {
  onSound?: (notes: Notes) => void;
}
