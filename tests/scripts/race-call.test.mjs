import assert from "node:assert/strict";
import { test } from "node:test";
import { script, setPageData } from "./page.mjs";

setPageData({});
const { call } = await script("families/minoru/call.js");
const { seatGainIf } = await script("families/minoru/bets.js");
const { racePlayback } = await script("families/minoru/race.js");

const HORSES = { "black-2": "Minoru", "black-5": "Shadow", "red-2": "Spark", "red-7": "Ruby", "red-10": "Radish" };
const odds = (on) => [on, { odds: Number(on.split("-")[1] ?? 1) }];

const raceAt = (...positions) => ({
  seats: ["Anna", "Boris", "Clara"].map((name, seat) => ({ name, seat, role: seat === 2 ? "banker" : "" })),
  track: Object.entries(HORSES).map(([key, label], n) => ({
    key,
    label,
    colour: key.split("-")[0],
    steps: [2, 3, 2, 4, 6][n],
    position: positions[n],
  })),
  particulars: {
    targets: Object.fromEntries([...Object.keys(HORSES), "black", "red"].map(odds)),
    bets: [
      { seat: 0, on: "red-7", stake: 3 },
      { seat: 0, on: "red", stake: 2 },
      { seat: 1, on: "red-2", stake: 5 },
    ],
  },
});

test("the call tells who leads, who is a step from home, and what hangs on it", () => {
  assert.equal(call(raceAt(0, 0, 0, 1, 1)), "Ruby leads. That would win 23 chips for Anna.");
  assert.equal(call(raceAt(0, 1, 0, 0, 2)), "Shadow and Radish are neck and neck.");
  assert.equal(call(raceAt(1, 0, 0, 2, 0)), "Minoru is a step from home! The bank would take every bet.");
  assert.equal(
    call(raceAt(1, 0, 1, 0, 0)),
    "Minoru and Spark are each a step from home! Spark would win 12 chips for Anna and Boris.",
  );
  assert.equal(call(raceAt(2, 0, 1, 0, 0)), "First past the post: Minoru!");
});

test("each horse's result for each seat, the banker's too", () => {
  const scene = raceAt(0, 0, 0, 0, 0);
  assert.deepEqual(
    scene.seats.map((seat) => scene.track.map((lane) => seatGainIf(scene, seat, lane))),
    [
      [-5, -5, -1, 23, -1],
      [-5, -5, 10, -5, -5],
      [10, 10, -9, -18, 6],
    ],
  );
});

test("alone, a race takes as long with rows turned card by card as without", () => {
  const row = (start) => ({ kind: "stepped", start, cards: [1, 2, 3, 4, 5] });
  const lines = [{ kind: "done" }, row(2), row(4), row(6), { kind: "finished" }];
  const length = (card_by_card) => {
    const scene = { ...raceAt(), particulars: { card_by_card, card_beats: 0.3 } };
    const delays = { row: 900, beforeRow: 900, brief: true };
    const split = lines.flatMap((line) => racePlayback.splitLine(line, scene));
    return split.reduce((sum, line, n) => sum + racePlayback.lineDelay(line, delays, split[n + 1], scene), 0);
  };
  assert.deepEqual([length([]), length([3, 5])], [3150, 3150]);
});
