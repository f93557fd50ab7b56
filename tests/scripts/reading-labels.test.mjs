import assert from "node:assert/strict";
import { test } from "node:test";
import { script, setPageData } from "./page.mjs";

setPageData({});
const { readingLabels } = await script("shared/rules/rule-choice.js");

const game = {
  options: [
    { name: "trump", label: "Trumps" },
    { name: "ante", label: "Ante" },
  ],
  readings: [
    { name: "standard", title: "Usual game", options: { trump: "diamonds", ante: 10 } },
    { name: "turned-trump", title: "Turned trump", options: { trump: "turned", ante: 10 } },
  ],
};

test("house rules that amount to another reading go by its name", () => {
  assert.deepEqual(readingLabels(game, "standard", { ante: 5 }), ["Usual game", "Ante: 5"]);
  assert.deepEqual(readingLabels(game, "standard", { trump: "turned", ante: 5 }), ["Turned trump", "Ante: 5"]);
  assert.deepEqual(readingLabels(game, "turned-trump", { trump: "diamonds" }), ["Usual game"]);
});
