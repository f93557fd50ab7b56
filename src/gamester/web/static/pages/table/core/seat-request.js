// Asking for a seat, by name or by key. The page chooses the token and stores it first, so that
// after a reload or a lost reply it can ask again and get the same seat.

import { isPassing, newToken, send } from "../../../lib/http.js";
import { loadValue, saveValue } from "../../../lib/storage.js";
import { toast } from "../../../lib/toast.js";

const KEY = "seat-request";

/** @typedef {{route: "join" | "join/screen" | "claim", body: {name?: string, key?: string, invitation?: string}}} SeatRequest */

/** @param {string} code @returns {SeatRequest & {token: string} | null} */
export function unansweredRequest(code) {
  const stored = loadValue(KEY);
  return stored?.code === code ? stored : null;
}

/** Resolves to the seat's token, or to an error once that is shown. @param {string} code @param {SeatRequest} request */
export async function requestSeat(code, { route, body }) {
  const token = unansweredRequest(code)?.token ?? newToken();
  saveValue(KEY, { code, route, body, token });
  const error = await send(`/ui/tables/${code}/${route}`, { body: { ...body, token } }).then(
    () => null,
    (refusal) => refusal,
  );
  if (!isPassing(error)) saveValue(KEY, null);
  if (error) toast(error.message);
  return error ? { error } : { token };
}
