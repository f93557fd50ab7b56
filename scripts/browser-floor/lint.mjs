// Fails if a script or a style sheet uses what a browser in package.json's `browserslist` lacks.
// Usage: node lint.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { isOwnMember, lintScripts } from "./scripts.mjs";
import { lintStyles } from "./styles.mjs";

const LINTERS = { ".css": lintStyles, ".js": lintScripts };
const folder = process.argv[2];

const problems = readdirSync(folder, { recursive: true }).flatMap((name) => {
  const path = join(folder, name);
  const found = LINTERS[extname(name)]?.(readFileSync(path, "utf8"), path) ?? [];
  return found.map((problem) => ({ ...problem, path }));
});
for (const { path, line, message } of problems.filter((problem) => !isOwnMember(problem))) {
  console.log(`${path}:${line}: ${message}`);
  process.exitCode = 1;
}
