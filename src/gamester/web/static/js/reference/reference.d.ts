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
  caption: string;
  groups: { cards: CardFace[]; label: string; lit: boolean }[];
  between: string;
  lanes: TrackLane[];
}
interface RuleClause {
  spans: { text: string; style: string }[];
  standing: string | null;
  mark: string;
}
interface RulePassage {
  title: string;
  picture: RulePicture | null;
  paragraphs: { bullet: boolean; clauses: RuleClause[] }[];
}
interface RuleBook {
  formValues: RuleChoice;
  settled: Record<string, OptionValue>;
  summary: string;
  rules: RulePassage[];
  common: RulePassage[];
  chances: RulePassage[];
  history: RulePassage[];
  standings: { standing: string; name: string; meaning: string }[];
  caution: { text: string; offer: string; changes: Record<string, OptionValue> } | null;
  shares: { players: number; hand: number; out: number }[];
  lanes: TrackLane[];
  worked: { players: string[]; steps: { text: string; cards: CardFace[] }[]; bill: Bill | null };
  sources: { citation: string; known: string; second_hand: boolean; gives: string }[];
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
