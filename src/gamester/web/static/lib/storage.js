// This page's store. A key is declared in `store/keys.js`, which says how long it lasts and how it merges.

import { say } from "./i18n.js";
import { page } from "./page.js";
import { Store } from "./store/store.js";
import { toast } from "./toast.js";

/** @param {any} error from any of the browser's kinds of storage */
export const storageProblem = (error) =>
  error?.name === "QuotaExceededError"
    ? say("This browser's storage is full.")
    : say("This browser does not let the site use its storage.");

let hasReported = false;

export const store = new Store(page.prefix, window, (error) => {
  if (!hasReported) toast(`${storageProblem(error)} ${say("What you do here will be forgotten when you leave this page.")}`);
  hasReported = true;
});

/** @param {string} name */
export const loadValue = (name) => store.load(name);

/** @param {string} name @param {unknown} value null removes it */
export const saveValue = (name, value) => store.save(name, value);

/** Keeps only the latest of a kind whose values have a time. @param {string} kind @param {number} most */
export function keepLatest(kind, most) {
  const all = store.loadAll(kind).sort(([, a], [, b]) => b.at - a.at);
  for (const [id] of all.slice(most)) saveValue(`${kind}:${id}`, null);
}

/** Call it before making a table or a pad, whose token would be lost. Throws an error to show. */
export function requireStorage() {
  try {
    store.checkRoom();
  } catch (error) {
    const advice = say("A new game could not be kept. Delete old tables, or look at this site's data in the browser's settings.");
    throw new Error(`${storageProblem(error)} ${advice}`);
  }
}
