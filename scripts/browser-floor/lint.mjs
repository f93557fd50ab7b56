// Fails if a script or a style sheet uses what a browser in package.json's `browserslist` lacks.
// Usage: node lint.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { lintScripts } from "./scripts.mjs";
import { lintStyles } from "./styles.mjs";

const LINTERS = { ".css": lintStyles, ".js": lintScripts };
const folder = process.argv[2];

for (const name of readdirSync(folder, { recursive: true }).sort()) {
  const path = join(folder, name);
  const problems = LINTERS[extname(name)]?.(readFileSync(path, "utf8"), path) ?? [];
  for (const { line, message } of problems) {
    console.log(`${path}:${line}: ${message}`);
    process.exitCode = 1;
  }
}
