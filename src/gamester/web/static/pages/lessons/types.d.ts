interface PageData {
  taught?: string[];
  lesson?: { game: string; recap: string[] };
}
