interface PageState {
  /** What was last stored, so that it is written only when it changes. */
  history: { seat: string; name: string; summary: string };
}
