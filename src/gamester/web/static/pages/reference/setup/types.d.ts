// What the server sends to the page that sets up a deal.

interface PileToFill {
  id: string;
  label: string;
  dealt: number;
  most: number;
}
interface DealSetup {
  formValues: RuleChoice;
  cards: string[];
  piles: PileToFill[];
  advice: string;
}
interface PageData {
  dealSetup: DealSetup;
}
