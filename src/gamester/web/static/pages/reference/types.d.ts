// What the server sends to the rule pages and the study.

interface TrackLane {
  label: string;
  colour: string;
  odds: number;
  steps: number;
  position: number;
  card: CardFace | null;
}
interface RulePicture {
  lanes: TrackLane[];
}
interface RuleBook {
  formValues: RuleChoice;
  caution: { offer: string; changes: Record<string, OptionValue> } | null;
  lanes: TrackLane[];
  questions: { name: string; title: string }[];
}
interface OddsTable {
  title: string;
  columns: string[];
  rows: string[][];
  notes: string[];
}

interface CustomStudy extends RuleChoice {
  bots: string[];
  deals: string;
  seed: string;
}
interface StudyPage {
  questions: { name: string; game: string; title: string }[];
  question: string | null;
  own: CustomStudy | null;
  bots: Record<string, { value: string; label: string }[]>;
  mostPlayers: number;
  version: string;
}
interface StudyChart {
  title: string;
  series: string[];
  rows: [string, { value: number; ci95: number; text: string }[]][];
  note: string;
}
interface StudyFindings {
  finished: boolean;
  done: number;
  planned: number;
  answer: { verdict: string; sentence: string; charts: StudyChart[]; commands: string[] } | null;
}

interface PageData {
  book: RuleBook;
  study: StudyPage;
}
