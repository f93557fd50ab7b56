interface PageData {
  /** Only in the static site's lasting document. */
  site: {
    /** The first has no folder of its own. */
    languages: string[];
    /** The prefix under which pages are rendered. */
    placeholder: string;
    /** By the path of each prebuilt page. */
    readsQuery: Record<string, boolean>;
    translations: Record<string, Record<string, string>>;
    /** Of the files in the build's `python/`, for the progress bar. */
    pythonSizes: Record<string, number>;
    serverUrl: string | null;
    /** By the prefix of a file in the build's `answers/`, the pattern of the addresses that it answers. */
    answerFiles: Record<string, string>;
  };
}

/** For one of the builder's pages with blanks. */
interface PageValues {
  template: string;
  blanks: Record<string, string>;
  data: object;
}

/** Why Python is not running. "replaced" is a download that gave something else, such as a filter's page. */
type Failure = "unsupported" | "download" | "replaced" | "memory" | "runtime";

interface Element {
  /** What `frame.html` writes into itself. */
  pageHtml?: string;
}

/** A page of the site. `address` is as the routes have it. */
interface SitePlace {
  address: string;
  language: string;
}

type StorageProblem = "full" | "refused" | null;

type ToWorker =
  | { kind: "start"; database: string; sizes: Record<string, number>; runsLongJobs: boolean; skipsCache: boolean; isStored: boolean }
  /** The modules that a first table does not need. */
  | { kind: "fetch-rest" }
  | { kind: "warm-up"; language: string }
  | { kind: "request"; id: number; address: string; language: string; token?: string; body?: Blob }
  | { kind: "open"; id: number; address: string; language: string }
  | { kind: "send"; id: number; text: string }
  | { kind: "close"; id: number }
  /** By another tab. */
  | { kind: "appended"; code: string; length: number };

type FromWorker =
  | { kind: "progress"; share: number; isDownloaded: boolean }
  /** Or has failed to. */
  | { kind: "fetched-rest" }
  | { kind: "ready" }
  | { kind: "failed"; cause: Failure }
  | { kind: "storage"; problem: StorageProblem }
  | { kind: "answer"; id: number; ok: boolean; text: string }
  /** The request should go to the worker for long jobs. */
  | { kind: "long-job"; id: number }
  | { kind: "message"; id: number; text: string }
  | { kind: "closed"; id: number; code: number };
