// The socket to a table, which comes back by itself after sleep, lost Wi-Fi or a restart.

import { page } from "../lib/page.js";
import { createBacklog } from "./throttle.js";

const RETRY_MS = [200, 500, 1000, 2000];
const PING_MS = 5000;
const FINAL_CLOSES = [4400, 4401, 4404];

/**
 * @param {string} code
 * @param {string | undefined} token
 * @param {{onState(state: TableState): void, onDown(): void, onRefused(error: {code: string, message: string}): void}} listeners
 * @returns {() => void} hangs up
 */
export function connect(code, token, listeners) {
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let silent = false;
  let retry = 0;
  const ended = new AbortController();
  const backlog = createBacklog(listeners.onState);

  function open() {
    drop();
    const address = new URL(`${page.prefix}/ui/tables/${code}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    socket = new WebSocket(address);
    // With no `since`, the deal's story comes whole, and the page starts from a clean slate.
    socket.onopen = () => socket?.send(JSON.stringify({ token, lang: page.language }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      failures = 0;
      silent = false;
      if (message.error) listeners.onRefused(message.error);
      else if (message.room) backlog.add(message);
    };
    socket.onclose = (event) => (FINAL_CLOSES.includes(event.code) ? hangUp() : lose());
  }

  function drop() {
    backlog.flush();
    clearTimeout(retry);
    silent = false;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function lose() {
    drop();
    listeners.onDown();
    retry = setTimeout(open, RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  }

  function ping() {
    silent = true;
    if (socket?.readyState === WebSocket.OPEN) socket.send('{"ping":1}');
  }

  function hangUp() {
    drop();
    clearInterval(heartbeat);
    ended.abort();
  }

  // A socket that died in a pocket never says so.
  const heartbeat = setInterval(() => socket && (silent ? lose() : ping()), PING_MS);
  const { signal } = ended;
  addEventListener("online", open, { signal });
  addEventListener("offline", lose, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || ping(), { signal });
  open();
  return hangUp;
}
