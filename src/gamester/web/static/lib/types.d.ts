/** What a page runs on: a server, or the static site's lasting document. */
interface Platform {
  /** The URL for an address that begins with "/". */
  href(address: string): string;
  address(): string;
  navigate(url: string, replace: boolean): void;
  setAddress(url: string, push: boolean): void;
  reload(): void;
  /** A GET, or with a body a POST. Rejects if there is no answer. */
  request(path: string, request: PlatformRequest): Promise<{ ok: boolean; text: string }>;
  openSocket(path: string): PageSocket;
  /** From `gamester site --server`, with no last slash. */
  serverUrl?: string | null;
}

interface PlatformRequest {
  /** JSON, or an upload. */
  body?: string | Blob;
  token?: string;
  timeoutMs: number;
}

type PageSocket = Pick<
  WebSocket,
  "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose"
>;

interface Element {
  /** Only on the frame in which the static site shows a page. */
  platform?: Platform;
}

// dom.js

interface VNode {
  tag: string;
  props: Record<string, any>;
  children: (VNode | string)[];
}
type Child = VNode | string | number | false | null | undefined | Child[];

// page.js

type OptionValue = string | number | boolean | number[];
interface OptionForm {
  name: string;
  kind: "number" | "numbers" | "switch" | "choice" | "other";
  label: string;
  about: string;
  low?: number;
  high?: number;
  choices?: { value: string | number; label: string }[];
}
interface Reading {
  name: string;
  title: string;
  about: string;
  options: Record<string, OptionValue>;
}
interface GameInfo {
  name: string;
  title: string;
  line: string;
  family: string;
  fewest: number;
  most: number;
  usual: number;
  /** How many sit down when one person plays against bots. */
  solo: number;
  /** The fewest and the most that it is best with. This and the next two may be unknown. */
  best: number[] | null;
  luck: string;
  origin: string;
  hasLesson: boolean;
  /** Which card wins the cut for deal. */
  cut: string;
  /** The options that a party match sets. */
  shortened: string[];
  readings: Reading[];
  options: OptionForm[];
}
interface PageData {
  prefix: string;
  /** With the prefix. Empty if others reach the site as this browser does, or cannot yet. */
  guestAddress: string;
  language: string;
  phrases: Record<string, string>;
  plurals: Record<string, string[]>;
  faces: Record<string, CardFace>;
  games: GameInfo[];
  code?: string;
  bigScreen?: boolean;
  problem?: string;
}
