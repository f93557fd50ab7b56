// Requests to the server, in the page's language.

import { say } from "./i18n.js";
import { page } from "./page.js";

const TIMEOUT_MS = 10_000;

export class RequestError extends Error {
  /** @param {string} code the server's, or `unreachable` @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export const noAnswer = () =>
  new RequestError(
    "unreachable",
    say("The server does not answer. Check the Wi-Fi and try again."),
  );

/**
 * A GET, or with a body a POST. Throws only `RequestError`.
 * @param {string} path without the prefix
 * @param {{body?: object, token?: string}} [request]
 */
export async function send(path, { body, token } = {}) {
  const headers = new Headers({ "Accept-Language": page.language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  let error;
  try {
    const response = await fetch(page.prefix + path, {
      method: body ? "POST" : "GET",
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    if (response.ok) {
      return response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
    }
    error = JSON.parse(text).error;
  } catch {
    // No answer, or a proxy's own error page.
  }
  throw error?.message ? new RequestError(error.code, error.message) : noAnswer();
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
