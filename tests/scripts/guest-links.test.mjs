import assert from "node:assert/strict";
import { test } from "node:test";
import { script, setPageData } from "./page.mjs";

setPageData({ prefix: "/games", guestAddress: "https://example.org/games" });
const own = new URL("http://127.0.0.1:8000/games/study?question=lead");
Object.assign(globalThis, { window: globalThis, location: own });
document.baseURI = own.href;
const { guestUrl } = await script("lib/platform.js");
const { page } = await script("lib/page.js");

test("a link for others has the guests' address, or else the browser's", () => {
  assert.equal(guestUrl("/replay#link=abc"), "https://example.org/games/replay#link=abc");
  assert.equal(guestUrl("?deals=5"), "https://example.org/games/study?deals=5");
  page.guestAddress = "";
  assert.equal(guestUrl("/daily"), "http://127.0.0.1:8000/games/daily");
});
