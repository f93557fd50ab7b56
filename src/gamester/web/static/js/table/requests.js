// A table's HTTP requests. Moves go over the socket.

import { randomId, RequestError, send } from "../lib/http.js";
import { toast } from "../lib/toast.js";

const PUBLIC_ROUTES = ["start", "moves", "close", "next"];
const MOVE_TRIES = 4;
const RETRY_MS = 700;

/** @param {string} code @param {() => string | undefined} token */
export function requestsTo(code, token) {
  /** @param {string} route @param {object} body */
  function post(route, body) {
    const family = PUBLIC_ROUTES.includes(route) ? "api" : "ui";
    const path = route.startsWith("/") ? route : `/${family}/tables/${code}/${route}`;
    return send(path, { body, token: token() });
  }

  /** @param {unknown} error */
  const show = (error) => toast(/** @type {Error} */ (error).message);

  return {
    /** @param {string} route @param {object} [body] */
    post: (route, body = {}) => post(route, body).catch(show),

    /** The id makes it safe to send again. @param {string[]} moves @param {number} version */
    async play(moves, version) {
      const [route, what] = moves.length > 1 ? ["slip", { moves }] : ["moves", { move: moves[0] }];
      const body = { id: randomId(), version, ...what };
      for (let tries = 1; ; tries++) {
        try {
          return await post(route, body);
        } catch (error) {
          const why = error instanceof RequestError && error.code;
          if (why !== "unreachable" || tries === MOVE_TRIES) return show(error);
          await new Promise((wake) => setTimeout(wake, RETRY_MS));
        }
      }
    },

    /** @param {TableState} state */
    async downloadRecord({ match, game }) {
      const record = await send(`/api/tables/${code}/record?match=${match}`, {
        token: token(),
      }).catch(show);
      if (!record) return;
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([record], { type: "application/toml" }));
      link.download = `gamester-${game}-${code}-${match}.toml`;
      link.click();
    },
  };
}
