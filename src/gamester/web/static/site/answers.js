// The answers that the builder has worked out, with which a lesson or a puzzle opens before Python has loaded.

import { page } from "../lib/page.js";
import { BUILD } from "./addresses.js";
import { gunzipped } from "./archive.js";

/** @type {Map<string, Promise<Record<string, unknown>>>} */
const files = new Map();

/** @param {string} url */
function repliesIn(url) {
  const replies = files.get(url) ?? fetch(url).then((response) => gunzipped(response).json());
  files.set(url, replies);
  return replies.catch(() => void files.delete(url)); // Python can still answer
}

/** Null at once if there can be none. @param {string} address @param {string} language @param {string | Blob} [body] */
export function prebuiltAnswer(address, language, body = "") {
  for (const [prefix, pattern] of Object.entries(page.site.answerFiles)) {
    const name = new RegExp(pattern).exec(address)?.[1];
    if (name) return repliesIn(`${BUILD}answers/${language}/${prefix}-${name}.bin`).then((all) => all?.[address + body]);
  }
  return null;
}
