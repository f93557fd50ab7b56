interface PageState {
  notices: { wasAwaited: boolean };
}
