// Adding a backup to what a device has. Nothing on the device is dropped, and a second import of
// one file changes nothing.

import { isSolved } from "../puzzles/progress.js";
import { isObject, parsed } from "./file-format.js";

/** Whether one log goes on from the other. @param {string[]} one @param {string[]} other */
const isSameTable = (one, other) => one.every((entry, n) => n >= other.length || entry === other[n]);

/** @param {SiteStorage} here @param {SiteStorage} file @returns {ImportPlan} */
export function planImport(here, file) {
  const result = { logs: { ...here.logs }, values: { ...here.values } };
  /** @type {ImportPlan} */
  const plan = { added: [], extended: [], unchanged: [], renamed: [], hasConflicts: false, result };
  const codes = new Map(Object.keys(file.logs).map((code) => [code, mergeLog(plan, file, code)]));
  for (const [name, text] of Object.entries(file.values)) {
    const theirs = withCodes(parsed(text), codes);
    const isNew = !Object.hasOwn(here.values, name);
    const merged = isNew ? theirs : mergeValue(plan, name, parsed(here.values[name]), theirs);
    result.values[name] = JSON.stringify(merged) ?? here.values[name] ?? text; // which is not JSON
  }
  return plan;
}

/**
 * A value names a table in a `code` field, as an object's key, or at the start of "CODE/…".
 * @param {any} value @param {Map<string, string>} codes from the file's to this device's @returns {any}
 */
function withCodes(value, codes) {
  /** @param {string} code */
  const renamed = (code) => codes.get(code) ?? code;
  if (typeof value === "string") return value.replace(/^[A-Z]+(?=\/)/, renamed);
  if (Array.isArray(value)) return value.map((item) => withCodes(item, codes));
  if (!isObject(value)) return value;
  const fields = Object.entries(value);
  return Object.fromEntries(
    fields.map(([key, field]) => [renamed(key), key === "code" ? renamed(field) : withCodes(field, codes)]),
  );
}

/** Gives the table's code on this device. @param {ImportPlan} plan @param {SiteStorage} file @param {string} code */
function mergeLog(plan, file, code) {
  const [{ logs }, log] = [plan.result, file.logs[code]];
  // An earlier import may have given it another code, on either device.
  const known = [code, ...Object.keys(logs)].find((each) => logs[each] && isSameTable(logs[each], log));
  if (known) {
    const isLonger = log.length > logs[known].length;
    if (isLonger) logs[known] = log;
    (isLonger ? plan.extended : plan.unchanged).push(known);
    return known;
  }
  let free = code;
  while (logs[free] || (free !== code && file.logs[free])) free += "Z";
  logs[free] = log;
  plan.added.push(free);
  if (free !== code) plan.renamed.push([code, free]);
  return free;
}

/** Lists are joined, and so are objects' keys. @param {ImportPlan} plan @param {string} name @param {any} ours @param {any} theirs */
function mergeValue(plan, name, ours, theirs) {
  if (Array.isArray(ours) && Array.isArray(theirs)) return mergeLists(plan, ours, theirs);
  // An object with a time is a single record, such as the open lesson, and two do not mix.
  if (!isObject(ours) || !isObject(theirs) || "at" in ours) return choose(plan, ours, theirs);

  /** @param {string} key */
  const mergeField = (key) => {
    const [mine, other] = [ours[key], theirs[key]];
    if (name === "puzzles" && isSolved(other) && !isSolved(mine)) return other;
    return choose(plan, mine, other, key);
  };
  const shared = Object.keys(ours).filter((key) => Object.hasOwn(theirs, key));
  return { ...ours, ...theirs, ...Object.fromEntries(shared.map((key) => [key, mergeField(key)])) };
}

/** @param {ImportPlan} plan @param {any[]} ours @param {any[]} theirs */
function mergeLists(plan, ours, theirs) {
  const joined = [...ours];
  for (const item of theirs) {
    const n = ours.findIndex((each) => isSameItem(each, item));
    if (n < 0) joined.push(item);
    else joined[n] = choose(plan, ours[n], item, ours[n]?.code === item?.code ? item?.code : undefined);
  }
  const haveTimes = joined.every((item) => typeof item?.at === "number");
  return haveTimes ? joined.sort((a, b) => b.at - a.at) : joined;
}

/** Whether items of two lists are about one thing. @param {any} one @param {any} other */
function isSameItem(one, other) {
  if (!isObject(one) || !isObject(other)) return one === other;
  // A match that ended before its table was split in two has both codes, but one time.
  if ("match" in one) return one.match === other.match && (one.code === other.code || one.at === other.at);
  const field = ["key", "id", "day", "code"].find((name) => name in one);
  return field ? one[field] === other[field] : JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Of two values for one thing, this device's stays. But what is about a table, such as its seats,
 * must match its log, and so comes from the side that has played further.
 * @param {ImportPlan} plan @param {any} ours @param {any} theirs @param {string} [code] of that table
 */
function choose(plan, ours, theirs, code = "") {
  if (plan.extended.includes(code)) return isObject(ours) && isObject(theirs) ? { ...ours, ...theirs } : theirs;
  if (!plan.unchanged.includes(code)) plan.hasConflicts ||= JSON.stringify(ours) !== JSON.stringify(theirs);
  return ours;
}
