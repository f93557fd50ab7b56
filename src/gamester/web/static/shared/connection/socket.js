// A table's WebSocket, which reconnects after sleep, lost Wi-Fi or a server restart.

import { page } from "../../lib/page.js";
import { capabilities, openSocket } from "../../lib/platform.js";
import { createMoveSender } from "./moves.js";
import { createThrottle } from "./throttle.js";

const RETRY_MS = [200, 500, 1000, 2000];
const PING_MS = 5000;
const FINAL_CLOSES = [4400, 4401, 4403, 4404];

/**
 * @param {string} code
 * @param {string | undefined} token
 * @param {{onState(state: TableState): void, onDown(): void, onRefused(error: {code: string, message: string}): void}} listeners
 */
export function connect(code, token, listeners) {
  /** @type {PageSocket | undefined} */
  let socket;
  let failures = 0;
  let awaitingPong = false;
  let retry = 0;
  let heartbeat = 0;
  const ended = new AbortController();
  const moves = createMoveSender(send);
  const throttle = createThrottle((state) => {
    listeners.onState(state);
    moves.onState(state);
  });

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function open() {
    drop();
    socket = openSocket(`/ui/tables/${code}/live`);
    // With no `since`, the server sends the deal's whole story, and the page redraws it.
    socket.onopen = () => {
      send({ token, lang: page.language, onlooker: Boolean(page.bigScreen) });
      moves.resend();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      failures = 0;
      awaitingPong = false;
      if ("ack" in message) moves.onAck(message);
      else if (message.error) listeners.onRefused(message.error);
      else if (message.room) throttle.add(message);
    };
    socket.onclose = (event) => (FINAL_CLOSES.includes(event.code) ? close() : reconnectLater());
  }

  function drop() {
    throttle.flush();
    clearTimeout(retry);
    awaitingPong = false;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function reconnectLater() {
    drop();
    listeners.onDown();
    retry = setTimeout(open, RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  }

  function ping() {
    awaitingPong = true;
    send({ ping: 1 });
  }

  function close() {
    drop();
    clearInterval(heartbeat);
    moves.cancel();
    ended.abort();
  }

  /** A socket can die with no close event, as when a phone sleeps. */
  function watchTheNetwork() {
    heartbeat = setInterval(() => socket && (awaitingPong ? reconnectLater() : ping()), PING_MS);
    const { signal } = ended;
    addEventListener("online", open, { signal });
    addEventListener("offline", reconnectLater, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || ping(), { signal });
  }

  if (capabilities.remoteTables) watchTheNetwork();
  open();
  return { play: moves.play, close };
}
