"""Getting the pinned Pyodide: through npm, or from a path."""

import hashlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

from gamester.core.errors import GamesterError, Phrase
from gamester.site.builder.folder import Files

VERSION = "314.0.8"  # and in package.json, for the tests
PACKAGE = f"pyodide@{VERSION}"
_PACKAGE_SHA512 = (
    "ef85aad645ce0be08213301fc6e4403bbd359c070230b8dff0daf0bd6a6ef12e"
    "35755317c1798b434e5d601f85e1ee3a01d9c6a34a2aed81d2554a47b286ab2d"
)
STANDARD_LIBRARY = "python_stdlib.zip"
_NEEDED = (
    *("package.json", "pyodide-lock.json", STANDARD_LIBRARY),
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
)


def find_runtime(given: Path | None, scratch: Path) -> Path:
    """A folder with the runtime's files. `given` is such a folder, or npm's .tgz of it."""
    source = given or _download(scratch)
    try:
        folder = source if source.is_dir() else _unpack(source, scratch / "pyodide")
        version = json.loads((folder / "package.json").read_bytes())["version"]
        if version == VERSION and all((folder / name).is_file() for name in _NEEDED):
            return folder.resolve()
    except (OSError, EOFError, KeyError, ValueError, tarfile.TarError):
        pass
    problem = Phrase(
        "{path} is not Pyodide {version}. Name its npm package, as a .tgz file or a folder.",
        path=str(source),
        version=VERSION,
    )
    raise GamesterError("no_runtime", problem)


def _download(scratch: Path) -> Path:
    if not (npm := shutil.which("npm")):
        problem = Phrase(
            "The site needs Pyodide {version}. Install Node.js with npm, which fetches it, "
            "or name a copy with --pyodide PATH.",
            version=VERSION,
        )
        raise GamesterError("no_runtime", problem)
    command = [npm, "pack", PACKAGE, "--prefer-offline", "--loglevel=error"]
    done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    archive = scratch / f"pyodide-{VERSION}.tgz"
    if archive.is_file() and hashlib.sha512(archive.read_bytes()).hexdigest() == _PACKAGE_SHA512:
        return archive
    problem = Phrase(
        "npm could not fetch a true copy of {package}. Check the network, "
        "or name a copy with --pyodide PATH.\n{output}",
        package=PACKAGE,
        output=done.stderr.strip(),
    )
    raise GamesterError("no_runtime", problem)


def _unpack(archive: Path, folder: Path) -> Path:
    folder.mkdir()
    with tarfile.open(archive) as package:
        for name in _NEEDED:
            if member := package.extractfile(f"package/{name}"):
                (folder / name).write_bytes(member.read())
    return folder


def runtime_files(runtime: Path) -> Files:
    """All but the standard library. Scripts end in .js, since some hosts do not know .mjs."""
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide.js": (runtime / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (runtime / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (runtime / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }
