// node byte_compile.mjs PYODIDE ARCHIVE...
// Replaces each .py in these zip files with a .pyc, made by Pyodide's own Python.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const PROGRAM = `
import py_compile
from pathlib import Path
from zipfile import ZipFile

with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        if not name.endswith(".py"):
            compiled.writestr(name, sources.read(name))
            continue
        Path("/module.py").write_bytes(sources.read(name))
        # Pyodide reads its own docstrings, and our code keeps its assertions.
        optimize = 0 if name.startswith(("_pyodide/", "pyodide/", "gamester/")) else 2
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile("/module.py", "/module.pyc", name, True, optimize, unchecked)
        compiled.write("/module.pyc", name + "c")
`;

const [runtime, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
for (const archive of archives) {
  pyodide.FS.writeFile("/sources.zip", readFileSync(archive));
  pyodide.runPython(PROGRAM);
  writeFileSync(archive, pyodide.FS.readFile("/compiled.zip"));
}
