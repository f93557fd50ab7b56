// The scripts' layers, as import-linter holds Python's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";

const STATIC = new URL("../../src/gamester/web/static/", import.meta.url);

// In each folder, a script may import from its own part and from earlier rows. `*` is every other part.
const LAYERS = {
  "": [["lib"], ["art"], ["ui"], ["board"], ["families"], ["shared"], ["pages", "site"]],
  families: [["*"], ["index.js", "boards.js"], ["emblem.js"]],
  shared: [["saved", "rules"], ["short-rules"], ["*"], ["challenge"]],
  pages: [["*"]],
  "pages/table": [["core"], ["common"], ["*"], ["features.js"], ["main.js"]],
};

/** A family's own printable page counts as one of the reference pages. */
const placeOf = (path) => path.replace(/^families\/\w+\/reference\//, "pages/reference/").split("/");

function mayImport(importer, imported) {
  const [from, to] = [placeOf(importer), placeOf(imported)];
  const depth = from.findIndex((part, n) => part !== to[n]);
  const rows = LAYERS[from.slice(0, depth).join("/")];
  const rowOf = (part) => rows.findIndex((row) => row.includes(rows.flat().includes(part) ? part : "*"));
  return !rows || (rowOf(to[depth]) >= 0 && rowOf(to[depth]) < rowOf(from[depth]));
}

function importsIn(path, source) {
  const code = source.replace(/\/\*\*.*?\*\//gs, "");
  const found = code.matchAll(/(?:from |import |import\()"(\.[^"]+)"/g);
  return [...found].map(([, name]) => posix.join(posix.dirname(path), name));
}

/** The scripts that are in a circle, or import one. */
function inCircles(graph) {
  const left = new Map(graph);
  for (let size; size !== left.size; ) {
    size = left.size;
    for (const [path, imports] of left) if (!imports.some((each) => left.has(each))) left.delete(path);
  }
  return [...left.keys()];
}

const scriptsIn = (folder) =>
  readdirSync(new URL(folder, STATIC), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? scriptsIn(`${folder}${entry.name}/`) : entry.name.endsWith(".js") ? [folder + entry.name] : [],
  );

const graph = new Map(scriptsIn("").map((path) => [path, importsIn(path, readFileSync(new URL(path, STATIC), "utf8"))]));

test("the checks find what they are for", () => {
  const source = 'import { a } from "../ui/a.js"; /** @type {import("./t.js").T} */ () => import("./b.js");';
  assert.deepEqual(importsIn("lib/x.js", source), ["ui/a.js", "lib/b.js"]);
  assert.ok(graph.get("pages/table/main.js").includes("pages/table/features.js"));
  assert.ok(!mayImport("lib/a.js", "families/index.js"));
  assert.ok(!mayImport("pages/pad/a.js", "pages/table/core/a.js"));
  assert.ok(!mayImport("pages/table/chat/a.js", "pages/table/club/a.js"));
  assert.ok(!mayImport("pages/table/core/a.js", "pages/table/chat/a.js"));
  assert.ok(!mayImport("unlisted/a.js", "lib/a.js"));
  assert.deepEqual(inCircles([["a", ["b"]], ["b", ["a", "c"]], ["c", []]]), ["a", "b"]);
});

test("a script imports only from the layers below it", () => {
  const wrong = [...graph].flatMap(([path, imports]) =>
    imports.filter((each) => !mayImport(path, each)).map((each) => `${path} imports ${each}`),
  );
  assert.deepEqual(wrong, []);
});

test("no scripts import each other in a circle", () => assert.deepEqual(inCircles(graph), []));
