import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { isSetting, KEYS } from "../../src/gamester/web/static/lib/store/keys.js";
import { OLD_NAMES } from "../../src/gamester/web/static/lib/store/upgrade.js";
import { asTexts, openStore, seededPick, storageArea } from "./browser-storage.mjs";

const pick = seededPick(21);
const seat = (member) => ({ token: `token ${member}`, member });
const outcome = () => pick(undefined, { won: pick(true, false), score: pick(1, 2), closed: pick(true, false) });
const at = () => pick(1, 2, 3);

// Few choices, so that ties are common.
const EXAMPLES = {
  table: () => ({ code: "A", at: at(), gone: pick(undefined, true), ...seat(pick(0, 1)), more: pick([], [seat(2)], [seat(4), seat(3)]) }),
  summary: () => ({ match: pick(1, 2), status: pick("playing", "over"), deal: pick(1, 2), outcome: outcome() }),
  pad: () => ({ code: "A", token: "t", players: [pick("Anna", "Vera")], at: at() }),
  draft: () => ({ drafts: { horse: pick(1, 2) }, at: at() }),
  match: () => ({ code: "A", game: "comet", match: 1, seat: 0, at: at(), pending: pick(true, false), play: pick(undefined, 1, 2), own: pick(undefined, -1), feat: pick(undefined, true, false) }),
  helped: () => true,
  unreviewed: () => ({ text: pick("a", "b"), at: at() }),
  "matches-before": () => ({ comet: { matches: pick(1, 2), wins: 0 } }),
  day: () => ({ day: "2030-01-31", code: pick("A", "B"), game: "comet", at: pick(undefined, 1, 2), outcome: outcome() }),
  challenge: () => ({ id: "A", code: pick("A", "B"), game: "comet", player: pick(1, 2), at: at(), outcome: outcome() }),
  "challenge-result": () => ({ name: pick("Anna", "Vera"), player: 1, scores: [pick(1, 2)], at: at() }),
  "puzzle-result": () => pick("missed", "solved", "first-try"),
  "puzzle-day": () => pick("2030-01-31", "2030-02-01"),
  lesson: () => ({ answers: pick([], [[]]), at: at() }),
  learnt: () => true,
};

function merged(name, values) {
  const store = openStore();
  for (const value of values) store.mergeAll([[name, JSON.parse(JSON.stringify(value))]]);
  return store.load(name);
}

for (const [kind, { scope }] of Object.entries(KEYS)) {
  if (scope !== "backup" || isSetting(kind)) continue;
  test(`${kind} merges alike in any order, any grouping and any number of times`, () => {
    const merge = (...values) => merged(`${kind}:A`, values);
    for (let n = 0; n < 200; n++) {
      const [a, b, c] = [1, 2, 3].map(EXAMPLES[kind]);
      const result = merge(a, b, c);
      assert.notEqual(result, undefined);
      for (const other of [merge(c, a, b), merge(b, a, c, a, b), merge(a, merge(c, b))]) assert.deepEqual(other, result);
    }
  });
}

test("a finished day beats one that was ended early or only begun, whichever came first", () => {
  const begun = { day: "2030-01-31", code: "A", game: "comet", at: 1 };
  const closed = { ...begun, code: "B", at: 2, outcome: { won: false, score: 0, closed: true } };
  const finished = { ...begun, code: "C", at: 3, outcome: { won: false, score: -5, closed: false } };
  assert.equal(merged("day:2030-01-31", [begun, finished, closed]).code, "C");
  assert.equal(merged("day:2030-01-31", [closed, begun]).code, "B");
});

test("a merged table has every token, and a setting stays as it is here", () => {
  const [ours, theirs] = [{ code: "A", at: 2, ...seat(0) }, { code: "A", at: 1, ...seat(1), more: [seat(2)] }];
  assert.deepEqual(merged("table:A", [ours, theirs]), { ...ours, more: [seat(1), seat(2)] });
  assert.equal(merged("name", ["Anna", "Vera"]), "Anna");
});

test("an undeclared key is refused, and a damaged value reads as missing", () => {
  const store = openStore(storageArea({ "gamester:table:A": "{", "gamester:day:x": "7", "gamester:pad:A": "[]" }));
  assert.throws(() => store.save("novel", 1), /not declared/);
  assert.deepEqual(["table", "day", "pad"].flatMap((kind) => store.loadAll(kind)), []);
});

test("a write to full storage is reported, and its value lasts for the page", () => {
  const store = openStore(storageArea({}, { room: 10 }));
  assert.throws(() => store.checkRoom(), { name: "QuotaExceededError" });
  assert.equal(store.save("name", "Anna"), false);
  assert.deepEqual([store.load("name"), store.failures], ["Anna", ["QuotaExceededError"]]);
});

test("the storage of 1.1.0 is converted, and while there is no room it is read and left in place", () => {
  const { localStorage: old } = JSON.parse(readFileSync(new URL("../fixtures/1.1.0/server-storage.json", import.meta.url)));
  const limits = { room: Object.entries(old).flat().join("").length + 300 };
  const area = storageArea(old, limits);
  const cramped = openStore(area);
  assert.ok(cramped.failures.length && area["gamester:tables"]);
  limits.room = Infinity;
  const store = openStore(area);
  assert.deepEqual(store.backedUp(), cramped.backedUp());
  assert.deepEqual(OLD_NAMES.filter((name) => `gamester:${name}` in area), []);
  for (const table of JSON.parse(old["gamester:tables"])) assert.deepEqual(store.load(`table:${table.code}`), table);
  assert.equal(store.load("match:MNTW/1/one-and-thirty").day, "2026-12-25");
});

test("every value that a release stored is still read", () => {
  const fixtures = new URL("../fixtures/", import.meta.url);
  const files = readdirSync(fixtures).map((release) => new URL(`${release}/server-storage.json`, fixtures));
  const releases = files.filter(existsSync).map((file) => JSON.parse(readFileSync(file)).localStorage);
  assert.ok(releases.length > 1);
  for (const stored of releases) {
    const store = openStore(storageArea(stored));
    for (const [key, text] of Object.entries(stored)) {
      const name = key.replace("gamester:", "");
      if (!OLD_NAMES.includes(name)) assert.deepEqual(store.load(name), JSON.parse(text), name);
    }
  }
});

test("a tab of 1.1.0 that is still open adds to what has been converted", () => {
  const area = storageArea(asTexts({ "table:A": { code: "A", token: "a" }, tables: [{ code: "B", token: "b" }] }, "gamester:"));
  assert.deepEqual(openStore(area).ids("table"), ["A", "B"]);
});
