// Stand-ins for a browser's storage, and seeded random choices.

import { Store } from "../../src/gamester/web/static/lib/store/store.js";

/** As `localStorage`, whose own properties are its keys. `limits.room` counts characters. */
export function storageArea(items = {}, limits = { room: Infinity }) {
  const area = Object.create({
    getItem: (key) => (Object.hasOwn(area, key) ? area[key] : null),
    removeItem: (key) => delete area[key],
    setItem(key, text) {
      if (limits.room < Infinity && Object.entries({ ...area, [key]: text }).flat().join("").length > limits.room) {
        throw new DOMException("", "QuotaExceededError");
      }
      area[key] = text;
    },
  });
  return Object.assign(area, items);
}

/** A page's store. Its failures are listed in `failures`. */
export function openStore(localStorage = storageArea()) {
  const failures = [];
  const store = new Store("", { localStorage, sessionStorage: storageArea() }, ({ name }) => failures.push(name));
  return Object.assign(store, { failures });
}

export const asTexts = (values, prefix = "") =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, JSON.stringify(value)]));

/** As `LogStore`, over `logs`. */
export const logStore = (logs = {}) => ({
  logs,
  codes: async () => Object.keys(logs),
  read: async (code) => logs[code] ?? [],
  async appendAll(parts) {
    if (parts.some(({ code, after }) => (logs[code]?.length ?? 0) !== after)) return false;
    for (const { code, texts } of parts) logs[code] = [...(logs[code] ?? []), ...texts];
    return true;
  },
  async truncate(code, _, kept) {
    if (kept) logs[code] = logs[code].slice(0, kept);
    else delete logs[code];
  },
});

/** Gives a function that picks one of its arguments. */
export const seededPick =
  (seed) =>
  (...choices) =>
    choices[((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 16) % choices.length];
