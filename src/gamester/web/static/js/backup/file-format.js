// The backup file, a stored format that docs/static-site.md describes.

import { say } from "../lib/i18n.js";

const FORMAT = "gamester-site-storage";
const VERSION = 1;
const MAX_MEGABYTES = 100;

export class BadBackup extends Error {}

/** FNV-1a, since plain HTTP has no `crypto.subtle`. @param {SiteStorage} storage */
function checksumOf({ logs, values }) {
  const text = JSON.stringify([logs, values]);
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return hash >>> 0;
}

/** @param {SiteStorage} storage */
export const backupText = (storage) =>
  JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(storage), ...storage }, null, 1);

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {string} text @returns {any} undefined if it is not JSON */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {unknown[]} items */
const areTexts = (items) => items.every((item) => typeof item === "string");

/** @param {[string, unknown]} table */
const isLog = ([code, log]) => /^[A-Z]+$/.test(code) && Array.isArray(log) && log.length > 0 && areTexts(log);

/** Throws `BadBackup`, with the cause in words. @param {Blob} file @returns {Promise<SiteStorage>} */
export async function readBackup(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new BadBackup(say("This file is too large: a backup has up to {most} MB.", { most: MAX_MEGABYTES }));
  const text = await file.text().catch(() => {
    throw new BadBackup(say("This file cannot be opened."));
  });
  const { format, version, checksum, logs, values } = parsed(text) ?? {};
  // The format's name comes first, so a file that was cut short still has it.
  if (format !== FORMAT && !text.slice(0, 100).includes(FORMAT))
    throw new BadBackup(say("This file is not a backup of a Gamester site."));
  if (version > VERSION) throw new BadBackup(say("This backup is from a newer Gamester. Update the site first."));
  const isSound =
    version === VERSION &&
    isObject(logs) &&
    isObject(values) &&
    Object.entries(logs).every(isLog) &&
    areTexts(Object.values(values)) &&
    checksum === checksumOf({ logs, values });
  if (!isSound) throw new BadBackup(say("This backup is damaged: it has been cut short or changed."));
  return { logs, values };
}
