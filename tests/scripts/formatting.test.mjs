import assert from "node:assert/strict";
import { test } from "node:test";
import { script, setPageData } from "./page.mjs";

setPageData({
  language: "ru",
  phrases: { "{name} to move.": "Ходит {name}." },
  plurals: { "{n} chip": ["{n} фишка", "{n} фишки", "{n} фишек"], "{n} point": ["{n} очко", "{n} очка", "{n} очков"] },
});
const { chips, formatList, formatSigned, say } = await script("lib/i18n.js");
const { resultText, scoreText } = await script("shared/saved/outcome.js");

test("a Russian count takes one of three forms, also below zero", () => {
  const expected = ["0 фишек", "1 фишка", "2 фишки", "5 фишек", "11 фишек", "21 фишка", "112 фишек", "−1 фишка", "−23 фишки"];
  assert.deepEqual([0, 1, 2, 5, 11, 21, 112, -1, -23].map(chips), expected);
});

test("a score has its sign and its unit", () => {
  assert.deepEqual([3, 0, -3].map(formatSigned), ["+3", "0", "−3"]);
  assert.equal(scoreText({ score: -5, in_points: false }), "−5 фишек");
});

test("a lead in points is never shown as the points themselves", () => {
  const outcome = { score: -20, in_points: true };
  assert.equal(resultText({ ...outcome, points: 13 }), "13 очков");
  assert.equal(resultText(outcome), "20 очков behind"); // as 1.1.0 stored it
  assert.equal(scoreText({ score: 2, points: 33, in_points: true }), "2 очка ahead");
  assert.equal(resultText({ score: 7, points: 0, in_points: false }), "+7 фишек");
});

test("a name fills a blank as it is, and an untranslated phrase stays English", () => {
  assert.equal(say("{name} to move.", { name: "$& {name}" }), "Ходит $& {name}.");
  assert.equal(say("{name} waits.", { name: "Аня" }), "Аня waits.");
});

test("a name written leftward is isolated, once", () => {
  const names = formatList(["שרה", "Аня"]);
  assert.equal(names, "\u2068שרה\u2069 и Аня");
  assert.equal(say("{name} to move.", { name: names }), `Ходит ${names}.`);
});
