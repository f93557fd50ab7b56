// Polls a job that the server runs only while it is polled.

import { RequestError, send } from "../../lib/http.js";

const BUSY_WAIT_MS = 2000;

/**
 * Makes a function that polls a path until its job is finished. Each call cancels the last.
 * @param {(answer: any) => void} onResult is given every answer
 * @param {(problem: string, retrying: boolean) => void} onError
 */
export function createPoller(onResult, onError) {
  let latest = 0;
  /** @param {string} path */
  return async (path) => {
    const id = ++latest;
    while (id === latest) {
      const answer = await send(path).catch((error) => error);
      if (id !== latest) return;
      if (answer instanceof RequestError) {
        const busy = answer.code === "slow_down";
        onError(answer.message, busy);
        if (!busy) return;
        await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
      } else {
        onResult(answer);
        if (answer.finished !== false) return;
      }
    }
  };
}
