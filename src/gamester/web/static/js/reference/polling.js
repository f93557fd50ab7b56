// Work that the server does only while it is asked for.

import { Refusal, send } from "../lib/http.js";

const BUSY_WAIT_MS = 2000;

/**
 * Makes a function that asks until the work is finished. Each call abandons the one before.
 * @param {(answer: any) => void} hear is given every answer
 * @param {(problem: string, retrying: boolean) => void} complain
 */
export function follower(hear, complain) {
  let latest = 0;
  /** @param {string} path */
  return async (path) => {
    const mine = ++latest;
    while (mine === latest) {
      const answer = await send(path).catch((refusal) => refusal);
      if (mine !== latest) return;
      if (answer instanceof Refusal) {
        const busy = answer.code === "slow_down";
        complain(answer.message, busy);
        if (!busy) return;
        await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
      } else {
        hear(answer);
        if (answer.finished !== false) return;
      }
    }
  };
}
