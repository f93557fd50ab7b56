interface PageState {
  joining: { unusedKey: string | null };
}
