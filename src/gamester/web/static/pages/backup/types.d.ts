/** A table's code, and its entries as `lib/store/log-store.js` keeps them. */
type NamedLog = [code: string, texts: string[]];

/** Takes the share of the work that is done, from 0 to 1. */
type OnProgress = (share: number) => void;

/** A file that has been found sound. */
interface Backup {
  codes: string[];
  /** The stored texts, by their keys without the site's prefix. */
  values: Record<string, string>;
  /** One at a time, since all of them may not fit in memory. */
  logs(): Iterable<NamedLog> | AsyncIterable<NamedLog>;
}

/** What an import did, by table codes as they are here. */
interface ImportReport {
  added: string[];
  /** Played further in the file. */
  extended: string[];
  /** Played as far, or further, on this device. */
  unchanged: string[];
  /** Those of `added` whose code was taken: the file's code, and the new one. */
  renamed: [string, string][];
  /** The static site's tables at a server, or a server's on the static site. */
  leftOut: string[];
  /** Whether a setting differs, so that the file's is left out. */
  hasConflicts: boolean;
}

interface Navigator {
  /** Only in Safari: whether the site was opened from the Home Screen. */
  standalone?: boolean;
}
