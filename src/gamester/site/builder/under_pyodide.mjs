// node under_pyodide.mjs PYODIDE FOLDER PROGRAM
// Runs a Python program with FOLDER as its only library, laid out as `site/worker.js` lays it out.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, program] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({
  indexURL: runtime,
  stdLibURL: join(folder, "..", "python_stdlib.zip"),
  // Bytecode is a tenth smaller without the columns that tracebacks underline.
  env: { PYTHONPATH: "/python", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  async fsInit(FS) {
    FS.mkdir("/python");
    FS.mount(FS.filesystems.NODEFS, { root: folder }, "/python");
  },
});
await pyodide.runPythonAsync(readFileSync(program, "utf8")).catch(({ message }) => {
  console.error(message); // and not the line of Pyodide's script, which is all of it
  process.exit(1);
});
process.exit(); // a table's timers may still be set
