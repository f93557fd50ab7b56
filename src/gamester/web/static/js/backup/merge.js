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
  /** @type {(key: string, value: any) => any} */
  const withNewCodes = (key, value) => (key === "code" && codes.get(value)) || value;

  for (const [name, text] of Object.entries(file.values)) {
    const theirs = parsed(text) === undefined ? undefined : JSON.parse(text, withNewCodes);
    if (!Object.hasOwn(here.values, name)) result.values[name] = JSON.stringify(theirs) ?? text;
    else result.values[name] = JSON.stringify(mergeValue(plan, name, parsed(here.values[name]), theirs)) ?? here.values[name];
  }
  return plan;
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

/**
 * Lists are joined, and so are objects' keys. Where one thing has two values, this device's stays.
 * @param {ImportPlan} plan @param {string} name @param {any} ours @param {any} theirs
 */
function mergeValue(plan, name, ours, theirs) {
  /** @param {any} mine @param {any} other */
  const keep = (mine, other) => {
    if (name === "puzzles" && isSolved(other) && !isSolved(mine)) return other;
    plan.hasConflicts ||= JSON.stringify(mine) !== JSON.stringify(other);
    return mine;
  };
  if (isObject(ours) && isObject(theirs)) {
    const shared = Object.keys(ours).filter((key) => Object.hasOwn(theirs, key));
    // One with a time is a single record, such as the open lesson, and two do not mix.
    if ("at" in ours) return keep(ours, theirs);
    return { ...ours, ...theirs, ...Object.fromEntries(shared.map((key) => [key, keep(ours[key], theirs[key])])) };
  }
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return keep(ours, theirs);

  const items = new Map(ours.map((item) => [identityOf(item), item]));
  for (const item of theirs) {
    const [identity, mine] = [identityOf(item), items.get(identityOf(item))];
    // A table's seats must match its log, so they come from the side that has played further.
    if (!items.has(identity)) items.set(identity, item);
    else if (plan.extended.includes(item?.code)) items.set(identity, { ...mine, ...item });
    else if (!plan.unchanged.includes(item?.code)) keep(mine, item);
  }
  const joined = [...items.values()];
  return joined.every((item) => typeof item?.at === "number") ? joined.sort((a, b) => b.at - a.at) : joined;
}

/** Items of two lists that have one identity are about one thing. @param {any} item */
const identityOf = (item) => JSON.stringify(item?.key ?? item?.id ?? (item?.code ? [item.code, item.match] : item));
