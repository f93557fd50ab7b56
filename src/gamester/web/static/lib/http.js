// Requests to the server, in the page's language.

import { say } from "./i18n.js";
import { request } from "./platform.js";

const TIMEOUT_MS = 10_000;

export class RequestError extends Error {
  /** @param {string} code the server's, or `unreachable` @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** Whether the same request may succeed a little later. @param {any} error */
export const isPassing = (error) => ["unreachable", "unavailable", "slow_down"].includes(error?.code);

export const noAnswer = () =>
  new RequestError(
    "unreachable",
    say("The server does not answer. Check the Wi-Fi and try again."),
  );

/**
 * A GET, or with a body a POST: of JSON, or of a Blob as it is. Throws only `RequestError`.
 * @param {string} path
 * @param {{body?: object, token?: string, timeoutMs?: number}} [options]
 */
export async function send(path, { body, token, timeoutMs = TIMEOUT_MS } = {}) {
  const encoded = body instanceof Blob ? body : body && JSON.stringify(body);
  let error;
  try {
    const { ok, text } = await request(path, { body: encoded, token, timeoutMs });
    if (ok) return JSON.parse(text);
    error = JSON.parse(text).error;
  } catch {
    // No answer, or a proxy's own error page.
  }
  throw error?.message ? new RequestError(error.code, error.message) : noAnswer();
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A page chooses its own, so that it can repeat a request that had no reply. */
export const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(20))].map((n) => n.toString(16).padStart(2, "0")).join("");
