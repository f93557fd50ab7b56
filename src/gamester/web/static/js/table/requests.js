// A table's HTTP requests. Moves go over the socket.

import { download } from "../lib/download.js";
import { send } from "../lib/http.js";
import { toast } from "../lib/toast.js";

/** @param {string} code @param {() => string | undefined} token */
export function requestsTo(code, token) {
  /** @param {string} route @param {object} body */
  function post(route, body) {
    const path = route.startsWith("/") ? route : `/ui/tables/${code}/${route}`;
    return send(path, { body, token: token() });
  }

  /** @param {unknown} error */
  const show = (error) => toast(/** @type {Error} */ (error).message);

  return {
    /** @param {string} route @param {object} [body] */
    post: (route, body = {}) => post(route, body).catch(show),

    /** @param {string} route */
    get: (route) => send(`/ui/tables/${code}/${route}`, { token: token() }).catch(show),

    /** @param {TableState} state */
    async downloadRecord({ match, game }) {
      const record = await send(`/ui/tables/${code}/record?match=${match}`, {
        token: token(),
      }).catch(show);
      const name = `gamester-${game}-${code}-${match}.toml`;
      if (record) download(name, record.text, "application/toml");
    },
  };
}
