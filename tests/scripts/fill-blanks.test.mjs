import assert from "node:assert/strict";
import { test } from "node:test";
import { fillBlanks } from "../../src/gamester/web/static/site/fill-blanks.js";

test("a page's title and data stay text", () => {
  const html = '<title>~title~</title><script id="page-data">{"prefix":"/~anna~","code":""}</script>';
  const filled = fillBlanks(html, { blanks: { title: "<b>$&" }, data: { code: "</script>$&~title~" } });
  assert.equal(
    filled,
    '<title>&#60;b&#62;$&#38;</title><script id="page-data">{"prefix":"/~anna~","code":"\\u003c/script>$&~title~"}</script>',
  );
});
