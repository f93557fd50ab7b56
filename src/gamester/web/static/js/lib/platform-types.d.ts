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
