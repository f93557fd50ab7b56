// A table's HTTP requests. Moves go over the socket.

import { send } from "../../../lib/http.js";
import { toast } from "../../../lib/toast.js";
import { table } from "./state.js";

/** Throws `RequestError`. @param {string} route of this table, or from "/" @param {object} [body] */
export const request = (route, body, token = table.seat.token) =>
  send(route.startsWith("/") ? route : `/ui/tables/${table.code}/${route}`, { body, token });

/** @param {Error} error */
export const showError = ({ message }) => toast(message);

/** @param {string} route */
export const get = (route) => request(route).catch(showError);

/** @param {string} route @param {object} body */
export const post = (route, body = {}) => request(route, body).catch(showError);
