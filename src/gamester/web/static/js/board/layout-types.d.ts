interface FamilyBoard {
  /** Classes for the whole table, when the centre or the controls affect the parts around them. */
  tableClasses?(board: BoardContext): Record<string, unknown>;
}
