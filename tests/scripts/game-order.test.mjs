import assert from "node:assert/strict";
import test from "node:test";
import { sortedFor } from "../../src/gamester/web/static/pages/table/voting/order.js";

const games = [
  { name: "crowd", fewest: 2, most: 100, best: [6, 12] },
  { name: "added", fewest: 2, most: 6, best: null },
  { name: "few", fewest: 2, most: 10, best: [2, 4] },
  { name: "duel", fewest: 2, most: 5, best: [2, 3] },
];
const order = (people) => sortedFor(games, people).map(({ name }) => name).join(" ");

test("the best suited come first, and those that leave people out come last", () => {
  assert.equal(order(2), "duel few added crowd");
  assert.equal(order(4), "few added duel crowd");
  assert.equal(order(8), "crowd few added duel");
});

test("one person gets the usual order", () => assert.equal(order(1), "crowd added few duel"));
