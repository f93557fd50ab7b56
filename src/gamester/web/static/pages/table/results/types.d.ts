interface Slots {
  resultsPanel: Draw;
  resultsButtons: Draw;
}
