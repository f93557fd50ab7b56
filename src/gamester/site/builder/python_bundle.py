"""The Python that the browser loads: the standard library, and our code with its libraries.

It comes in two archives. The first has what a table against bots imports, as found by playing one.
"""

import fnmatch
import gzip
import json
import pickle
import shutil
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZipFile

from gamester.catalogue import added_game_modules, game_names
from gamester.core.errors import GamesterError, Phrase
from gamester.core.precomputed import Key, key_of
from gamester.site.browser.dispatcher import route_modules, site_lesson_link
from gamester.site.browser.inline_work import usual_results
from gamester.site.browser.start import PRECOMPUTED_FILE
from gamester.site.builder.folder import Files, files_under
from gamester.site.builder.pages import lesson_links
from gamester.site.builder.runtime import STANDARD_LIBRARY
from gamester.web.assets import STATIC, imports_of
from gamester.web.script_phrases import phrases_by_script
from gamester.web.short_rules import usual_short_rules
from gamester.words.phrases import LANGUAGES, SOURCE_LANGUAGE, compiled_catalogue

# Distributions, and their packages. All are pure Python, or work without their compiled part.
LIBRARIES = {
    "annotated-types": "annotated_types",
    "Jinja2": "jinja2",
    "markdown-it-py": "markdown_it",
    "MarkupSafe": "markupsafe",
    "mdurl": "mdurl",
    "tomli-w": "tomli_w",
}
_NOT_SHIPPED = "__pycache__/*", "*.so", "*.pyd", "*.c", "*.pyi", "py.typed", "*.po", "*.md"
# The paths that the browser never imports, as patterns for their beginnings.
_UNUSED_OURS = tuple(
    f"gamester/{name}"
    for name in (
        *("__main__", "cli/", "server/", "terminal/", "site/builder/", "web/static/"),
        *("adapters/", "families/*/encoding.py", "openspiel", "pettingzoo"),
    )
)
_UNUSED_STANDARD = (
    *("_pydecimal", "asyncio/windows", "email/", "importlib/metadata/", "logging/[ch]", "tarfile"),
    *("_android", "_osx", "mimetypes", "urllib/r"),
    *("_pydatetime", "_pyio", "_pyrepl/", "bdb", "cProfile", "ctypes/", "dbm/", "doctest"),
    *("encodings/cp[!4]", "encodings/euc", "encodings/iso", "encodings/mac"),
    *("ftplib", "http/", "imaplib", "mailbox", "multiprocessing/", "optparse", "pdb"),
    *("pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib"),
    *("socketserver", "sqlite3/", "unittest/", "wsgiref/", "xml/", "xmlrpc/"),
)
_PRECOMPUTED = f"gamester/site/browser/{PRECOMPUTED_FILE.name}"
_EMPTY_ZIP = b"PK\5\6" + bytes(18)  # for Pyodide, which insists on fetching a standard library
_HERE = Path(__file__).parent
_PROGRAM = f"""
{(_HERE / "byte_compile.py").read_text("utf-8")}
byte_compile(Path("/python"))
{(_HERE / "first_tables.py").read_text("utf-8")}
await write_files_imported("/python/imported.json")
"""


def python_archives(runtime: Path, scratch: Path, public_url: str | None) -> tuple[Files, bool]:
    """And whether they are byte-compiled and divided, which takes Node.js."""
    results = _precomputed_results(public_url)
    files = _without(_unzipped(runtime / STANDARD_LIBRARY), _UNUSED_STANDARD)
    files |= _without(_our_files(), _UNUSED_OURS) | {_PRECOMPUTED: pickle.dumps(results, 5)}
    node, later = shutil.which("node"), set[str]()
    with ThreadPoolExecutor() as threads:
        compiling = threads.submit(_compiled, files, node, runtime, scratch) if node else None
        results[key_of(usual_results)] = usual_results()  # which takes as long
        if compiling:
            files, imported = compiling.result()
            later = _not_needed(files, imported)
    files[_PRECOMPUTED] = pickle.dumps(results, 5)
    archives = {
        "first.bin": _archive(files | dict.fromkeys(later, b"")),
        "rest.bin": _archive({name: files[name] for name in later}),
        STANDARD_LIBRARY: _EMPTY_ZIP,
    }
    return archives, bool(node)


def _our_files() -> Files:
    added = {module.partition(".")[0] for module in added_game_modules()}
    files: Files = {}
    for package in "gamester", *LIBRARIES.values(), *sorted(added):
        files |= _package_files(package)
    return files


def _package_files(name: str) -> Files:
    spec = find_spec(name)
    assert spec
    if spec.submodule_search_locations:
        files, folder = {}, Path(next(iter(spec.submodule_search_locations)))
    else:  # an added game in one file, with its words beside it
        module = Path(str(spec.origin))
        files, folder = {module.name: module.read_bytes()}, module.with_name("words")
    found = files_under(folder, *_NOT_SHIPPED)
    return files | {f"{folder.name}/{path}": data for path, data in found.items()}


def _precomputed_results(public_url: str | None) -> dict[Key, Any]:
    """With these the browser needs no Babel, no catalogue's source and no script's."""
    translated = [language for language in LANGUAGES if language != SOURCE_LANGUAGE]
    scripts = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js"))
    calls: list[tuple[Callable[..., Any], tuple[str, ...]]] = [
        (route_modules, ()),
        (added_game_modules, ()),
        *((compiled_catalogue, (language,)) for language in translated),
        *((phrases_by_script, (language,)) for language in translated),
        *((usual_short_rules, (game, each)) for game in game_names() for each in LANGUAGES),
        *((imports_of, (script,)) for script in scripts),
    ]
    results = {key_of(function, *given): function(*given) for function, given in calls}
    for game, link in lesson_links(public_url).items():
        results[key_of(site_lesson_link, game)] = link
    return results


def _without(files: Files, beginnings: Iterable[str]) -> Files:
    unused = {name for each in beginnings for name in fnmatch.filter(files, f"{each}*")}
    return {name: data for name, data in files.items() if name not in unused}


def _compiled(sources: Files, node: str, runtime: Path, scratch: Path) -> tuple[Files, set[str]]:
    """The files with bytecode for source, and the names of those that a first table imports."""
    folder, program = scratch / "python", scratch / "program.py"
    for name, data in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    (scratch / STANDARD_LIBRARY).write_bytes(_EMPTY_ZIP)
    program.write_text(_PROGRAM, "utf-8")
    # Optimising all of the WebAssembly would take longer than this runs it.
    command = [node, "--wasm-tiering-budget=50000000", str(_HERE / "under_pyodide.mjs")]
    command += map(str, (runtime, folder, program))
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        problem = Phrase(
            "Node.js could not run Pyodide, which needs version 18 or later.\n{output}",
            output=done.stderr.strip()[-1000:],
        )
        raise GamesterError("no_runtime", problem)
    files = files_under(folder, "__pycache__/*")
    imported = json.loads(files.pop("imported.json"))
    return files, {path.removeprefix("/python/").removesuffix("c") + "c" for path in imported}


def _not_needed(files: Files, imported: set[str]) -> set[str]:
    """A file of data goes with its package, which is imported before the file is read."""

    def module_of(name: str) -> str | None:
        packages = (str(folder / "__init__.pyc") for folder in PurePosixPath(name).parents)
        return name if name.endswith(".pyc") else next(filter(files.__contains__, packages), None)

    return {name for name in files if (module := module_of(name)) and module not in imported}


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _archive(files: Files) -> bytes:
    """As `site/archive.js` reads it. A zip file would be larger, and slower to unpack."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *map(files.__getitem__, names)]), 6, mtime=0)
