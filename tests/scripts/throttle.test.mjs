import assert from "node:assert/strict";
import { test } from "node:test";
import { script } from "./page.mjs";

const { createThrottle } = await script("shared/connection/throttle.js");

/** Each drawing takes 200 ms. Gives the lines of each, as they are drawn. */
function drawSlowly(context, states) {
  const drawn = [];
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const throttle = createThrottle(({ story }) => {
    drawn.push(story[0].lines.join(""));
    now += 200;
  });
  for (const [deal_number, line] of states) {
    throttle.add({ view: { deal_number }, story: [{ lines: [line] }], room: { reactions: [], lines: [] } });
  }
  return drawn;
}

test("states that outrun the drawing are joined within a deal, and lose no line", (context) => {
  const drawn = drawSlowly(context, [[1, "a"], [1, "b"], [1, "c"], [2, "d"]]);
  assert.deepEqual(drawn, ["a", "bc", "d"]);
});

test("the last state is drawn within half a second, though no other follows", (context) => {
  const timer = context.mock.method(globalThis, "setTimeout", () => 0);
  const drawn = drawSlowly(context, [[1, "a"], [1, "b"]]);
  const [flush, wait] = timer.mock.calls[0].arguments;
  assert.deepEqual([drawn, wait], [["a"], 500]);
  flush();
  assert.deepEqual(drawn, ["a", "b"]);
});
