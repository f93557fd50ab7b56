/** All that the static site stores. */
interface SiteStorage {
  /** By table code, the entries as `js/site/log-store.js` keeps them. */
  logs: Record<string, string[]>;
  /** The texts in `localStorage`, by their keys without the site's prefix. */
  values: Record<string, string>;
}

/** What an import does, by table codes as they will be here. */
interface ImportPlan {
  added: string[];
  /** Played further in the file. */
  extended: string[];
  /** Played as far, or further, on this device. */
  unchanged: string[];
  /** Those of `added` whose code was taken: the file's code, and the new one. */
  renamed: [string, string][];
  /** Whether a setting or a result differs, so that the file's is left out. */
  hasConflicts: boolean;
  result: SiteStorage;
}
