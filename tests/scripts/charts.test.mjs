import assert from "node:assert/strict";
import { test } from "node:test";
import { findAll, script, setPageData, textOf } from "./page.mjs";

setPageData({});
const { chart } = await script("pages/table/results/chart.js");
const { trend } = await script("pages/my-games/trend.js");

test("the chart of a long match numbers its latest deals", () => {
  const history = Array.from({ length: 200 }, (_, n) => [n]);
  const drawn = chart(history, 450, [{ seat: 0, name: "Anna" }], "Chips");
  assert.deepEqual(findAll(drawn, "text.deal").map(textOf), ["300", "350", "400", "450"]);
});

test("a trend compares the last five reviewed matches with the five before", () => {
  const figures = [9, -1, -1, -1, -1, -2, undefined, 1, 1, 1, 1, 3];
  const drawn = trend(figures.map((own) => ({ own })));
  assert.equal(textOf(drawn), "Your decisions, in chips a deal: was −1.2, now +1.4");
  assert.equal(findAll(drawn, "rect").length, 11);
});

test("a trend keeps to the unit of the latest review, leaves out figures of the old kind, and needs one", () => {
  const matches = [{ own: 5 }, { own: -2, inPoints: true }, { play: 9, inPoints: true }];
  assert.equal(textOf(trend(matches)), "Your decisions, in points a deal: −2.0");
  assert.equal(trend([{ pending: true }]), null);
});
