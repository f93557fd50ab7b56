import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openBackup, writeBackup } from "../../src/gamester/web/static/pages/backup/file-format.js";
import { importBackup } from "../../src/gamester/web/static/pages/backup/import.js";
import { distinctMatches, totalsOf } from "../../src/gamester/web/static/shared/saved/counting.js";
import { asTexts, logStore, openStore, storageArea } from "./browser-storage.mjs";

const ignore = () => {};
const fileOf = (values, logs = {}) => writeBackup(Object.entries(logs), asTexts(values));
const table = (code) => ({ code, token: `for ${code}`, at: 1, more: [] });

async function importAll(store, logs, ...files) {
  let report;
  for (const file of files) report = await importBackup(await openBackup(await file, ignore), store, logs, ignore);
  return report;
}

function played(store) {
  const stored = store.loadAll("match").map(([, match]) => match);
  const matches = distinctMatches(stored, (day) => store.load(`day:${day}`)?.code);
  return totalsOf("comet", { matches, totalsBefore: store.loadAll("matches-before") });
}

const match = (number, code = "AAAA") => ({ code, match: number, game: "comet", seat: 0, at: number, won: number % 2 === 0 });

/** As 1.1.0 kept so many matches. */
function oldHistory(count) {
  const older = Math.max(0, count - 1000);
  return {
    "matches-1": Array.from({ length: count - older }, (_, n) => match(older + n + 1)),
    "older-matches-1": older ? { comet: { matches: older, wins: older / 2 } } : {},
  };
}

test("one's own backups of 100, 900, 1,100 and 1,200 matches make 1,200, in any order", async () => {
  for (const [here, ...others] of [[1200, 900], [900, 1200], [1100, 1200, 100, 900, 1100], [1200, 1100, 100]]) {
    const store = openStore(storageArea(asTexts(oldHistory(here), "gamester:")));
    await importAll(store, null, ...others.map((count) => fileOf(oldHistory(count))));
    assert.deepEqual(played(store), { matches: 1200, wins: 600 });
    store.save("match:AAAA/1201/comet", match(1201));
    assert.equal(played(store).matches, 1201);
  }
});

test("a day that was played on two devices counts once", async () => {
  const day = (code, score) => ({
    "daily-1": [{ day: "2030-01-31", code, game: "comet", outcome: { won: true, score } }],
    "matches-1": [{ ...match(1, code), at: score }],
  });
  const store = openStore();
  await importAll(store, null, fileOf(day("AAAA", 1)), fileOf(day("BBBB", 2)));
  assert.equal(played(store).matches, 1);
});

test("a table that was played two ways is kept twice, and its earlier match counts once", async () => {
  const values = { "table:AAAA": table("AAAA"), "match:AAAA/1/comet": match(1) };
  const [store, logs] = [openStore(), logStore()];
  const [start, one, other] = [["a"], ["a", "b"], ["a", "c"]].map((log) => fileOf(values, { AAAA: log }));
  assert.deepEqual((await importAll(store, logs, start, one)).extended, ["AAAA"]);
  assert.deepEqual((await importAll(store, logs, other)).renamed, [["AAAA", "AAAAZ"]]);
  const before = store.backedUp();
  assert.deepEqual((await importAll(store, logs, start, one, other)).unchanged, ["AAAAZ"]);
  assert.deepEqual(store.backedUp(), before);
  assert.deepEqual(logs.logs, { AAAA: ["a", "b"], AAAAZ: ["a", "c"] });
  assert.deepEqual(store.load("table:AAAAZ"), { ...table("AAAA"), code: "AAAAZ" });
  assert.equal(played(store).matches, 1);
});

test("a table is listed only where it opens, and progress goes everywhere", async () => {
  const file = fileOf({ "table:SITE": table("SITE"), "table:SERV": table("SERV"), "learnt:comet": true }, { SITE: ["a"] });
  for (const [logs, listed, leftOut] of [[logStore(), "SITE", "SERV"], [null, "SERV", "SITE"]]) {
    const store = openStore();
    assert.deepEqual((await importAll(store, logs, file)).leftOut, [leftOut]);
    assert.deepEqual([store.ids("table"), store.ids("learnt")], [[listed], ["comet"]]);
  }
});

test("an import that does not fit changes nothing", async () => {
  const area = storageArea(asTexts({ "puzzle-result:a": "missed" }, "gamester:"), { room: 100 });
  const [before, logs] = [{ ...area }, logStore({ AAAA: ["a"] })];
  const file = fileOf({ "puzzle-result:a": "solved", name: "x".repeat(100) }, { AAAA: ["a", "b"], BBBB: ["c"] });
  await assert.rejects(importAll(openStore(area), logs, file), { name: "QuotaExceededError" });
  assert.deepEqual([{ ...area }, logs.logs], [before, { AAAA: ["a"] }]);
});

test("a backup of over 100 MB imports, with progress", async () => {
  const codeOf = (n) => [...String(n)].map((digit) => "ABCDEFGHIJ"[digit]).join("");
  const logs = Object.fromEntries(Array.from({ length: 110 }, (_, n) => [codeOf(n), ["Вера", "x".repeat(920_000)]]));
  const [file, here, shares] = [await fileOf({}, logs), logStore(), []];
  assert.ok(file.size > 101e6);
  await importBackup(await openBackup(file, ignore), openStore(), here, (share) => shares.push(share));
  assert.deepEqual(here.logs, logs);
  assert.deepEqual([shares.length, shares.at(-1)], [110, 1]);
});

test("a bad file is refused with its cause, and one that is only laid out differently is not", async () => {
  const today = await (await fileOf({ name: "manille" }, { AAAA: ["a"], BBBB: ["b"] })).text();
  const first = readFileSync(new URL("../fixtures/1.1.0/site-storage.json", import.meta.url), "utf8");
  const open = (text) => openBackup(new Blob([text]), ignore);
  for (const good of [today, first]) {
    for (const text of [good.replaceAll("\n", "\r\n"), JSON.stringify(JSON.parse(good))]) {
      assert.deepEqual((await open(text)).codes, Object.keys(JSON.parse(good).logs));
    }
    for (const [text, message] of [
      ["null", "foreign"],
      [good.slice(0, -20), "damaged"],
      [good.replace("manille", "manilla"), "damaged"],
      [good.replace(/"[A-Z]{4}":/, '"CCCC":'), "damaged"],
      [good.replace(/"version": ?\d/, '"version":3'), "newer"],
    ]) {
      await assert.rejects(open(text), { message });
    }
  }
});
