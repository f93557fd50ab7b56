// Tables and pads that the server no longer has leave this browser's lists.

import { send } from "../../lib/http.js";
import { capabilities, currentAddress } from "../../lib/platform.js";
import { loadValue, saveValue } from "../../lib/storage.js";
import { markTableGone } from "./known-tables.js";
import { markPadGone } from "./stored-pads.js";

// Each question counts as a guess at a code, so only those that may have expired are asked about.
const UNCHECKED_MS = 12 * 3600 * 1000;

/** @param {string} code @param {string} route @param {() => void} onGone */
const check = (code, route, onGone) =>
  send(`/ui/tables/${code}/${route}`).catch((error) => {
    if (error.code !== "not_found") return;
    markTableGone(code);
    markPadGone(code);
    onGone();
  });

/** Asks about each once in a tab. @param {{code: string, at: number}[]} shown @param {() => void} onGone */
export function checkListed(shown, onGone) {
  for (const { code, at } of shown) {
    if (!capabilities.remoteTables || Date.now() - at < UNCHECKED_MS || loadValue(`checked:${code}`)) continue;
    saveValue(`checked:${code}`, true);
    check(code, "stored", onGone);
  }
}

/** The home page stands in for a table that could not be opened, for any reason. @param {() => void} onGone */
export function checkUnopened(onGone) {
  const code = /^\/t\/([A-Z]+)$/.exec(currentAddress().path)?.[1];
  if (code && (loadValue(`table:${code}`) || loadValue(`pad:${code}`))) check(code, "outcome", onGone);
}
