import assert from "node:assert/strict";
import { test } from "node:test";
import { script, setPageData } from "./page.mjs";

setPageData({ prefix: "/games", guestAddress: "https://example.org/games" });
const own = new URL("http://127.0.0.1:8000/games/study?question=lead");
const listeners = {};
Object.assign(globalThis, {
  window: globalThis,
  location: own,
  addEventListener: (type, listener) => (listeners[type] = listener),
  dispatchEvent() {},
});
document.baseURI = own.href;
const { guestUrl } = await script("lib/platform.js");
const { page } = await script("lib/page.js");

test("a link for others has the guests' address, or else the browser's", () => {
  assert.equal(guestUrl("/replay#link=abc"), "https://example.org/games/replay#link=abc");
  assert.equal(guestUrl("?deals=5"), "https://example.org/games/study?deals=5");
  page.guestAddress = "";
  assert.equal(guestUrl("/daily"), "http://127.0.0.1:8000/games/daily");
});

test("a page that was opened before phones were let in learns of it when it is looked at again", async () => {
  globalThis.fetch = async () => Response.json({ guest_address: "http://192.168.1.5:8000/games" });
  await listeners.focus();
  assert.equal(guestUrl("/daily"), "http://192.168.1.5:8000/games/daily");
});
