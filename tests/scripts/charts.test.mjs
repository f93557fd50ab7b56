import assert from "node:assert/strict";
import { test } from "node:test";
import { findAll, script, setPageData, textOf } from "./page.mjs";

setPageData({});
const { chart } = await script("pages/table/results/chart.js");
const { trend } = await script("pages/my-games/trend.js");

test("the chart of a long match numbers its latest deals", () => {
  const history = Array.from({ length: 200 }, (_, n) => [n]);
  const drawn = chart(history, 450, [{ seat: 0, name: "Anna", avatar: { colour: "red", emblem: "key" } }], "Chips");
  assert.deepEqual(findAll(drawn, "span.deal").map(textOf), ["300", "350", "400", "450"]);
});

test("the names of those who end level do not cover each other, and every line has its token", () => {
  const emblems = ["star", "moon", "anchor", "key", "bell", "fish", "tower", "bolt"];
  const seats = emblems.map((emblem, seat) => ({ seat, name: emblem, avatar: { colour: "red", emblem } }));
  const history = Array.from({ length: 9 }, (_, deal) => seats.map(({ seat }) => (seat ? -deal : 7 * deal)));
  const drawn = chart(history, 8, seats, "Chips");
  const heights = findAll(drawn, "span.name").map(({ props }) => parseFloat(props.vars.y));
  assert.ok(heights[0] >= 0 && heights[7] <= 100);
  assert.ok(heights.slice(1).every((y, n) => y - heights[n] >= 100 / 8));
  const onLines = findAll(findAll(drawn, "span.on-line"), "span.avatar");
  assert.equal(new Set(onLines.map(({ props }) => props["data-avatar"])).size, 8);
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
