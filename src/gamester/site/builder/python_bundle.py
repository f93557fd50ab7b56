"""The Python that the browser loads: the standard library, and our code with its libraries."""

import fnmatch
import io
import pickle
import shutil
import subprocess
from collections.abc import Callable, Iterable
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gamester.catalogue import ENTRY_POINT_GROUP, game_names
from gamester.core.errors import GamesterError, Phrase
from gamester.core.precomputed import key_of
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
    *("_pydatetime", "_pyio", "_pyrepl/", "bdb", "cProfile", "ctypes/", "dbm/", "doctest"),
    *("encodings/cp1", "encodings/cp7", "encodings/cp8", "encodings/iso", "encodings/mac"),
    *("ftplib", "http/", "imaplib", "mailbox", "multiprocessing/", "optparse", "pdb"),
    *("pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib"),
    *("socketserver", "sqlite3/", "unittest/", "wsgiref/", "xml/", "xmlrpc/"),
)


def python_archives(runtime: Path, scratch: Path, public_url: str | None) -> tuple[Files, bool]:
    """Two zip files, and whether they are byte-compiled, which takes Node.js."""
    standard = _unzipped(runtime / STANDARD_LIBRARY)
    sources = {
        STANDARD_LIBRARY: _without(standard, _UNUSED_STANDARD),
        "gamester.zip": _without(_our_files(public_url), _UNUSED_OURS),
    }
    if node := shutil.which("node"):
        sources = _byte_compiled(sources, node, runtime, scratch)
    return {name: _zipped(files) for name, files in sources.items()}, bool(node)


def _our_files(public_url: str | None) -> Files:
    added_games = entry_points(group=ENTRY_POINT_GROUP)
    packages = {entry.module.partition(".")[0] for entry in added_games}
    files: Files = {}
    for package in "gamester", *LIBRARIES.values(), *sorted(packages):
        files |= _package_files(package)
    listed = [f"[{ENTRY_POINT_GROUP}]", *(f"{each.name} = {each.value}" for each in added_games)]
    return files | {
        "added_games-0.dist-info/entry_points.txt": "\n".join(listed).encode(),
        f"gamester/site/browser/{PRECOMPUTED_FILE.name}": _precomputed_results(public_url),
    }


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


def _precomputed_results(public_url: str | None) -> bytes:
    """With these the browser needs no Babel, no catalogue's source and no script's."""
    translated = [language for language in LANGUAGES if language != SOURCE_LANGUAGE]
    scripts = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js"))
    calls: list[tuple[Callable[..., Any], tuple[str, ...]]] = [
        (route_modules, ()),
        (usual_results, ()),
        *((compiled_catalogue, (language,)) for language in translated),
        *((phrases_by_script, (language,)) for language in translated),
        *((usual_short_rules, (game, each)) for game in game_names() for each in LANGUAGES),
        *((imports_of, (script,)) for script in scripts),
    ]
    results = {key_of(function, *given): function(*given) for function, given in calls}
    for game, link in lesson_links(public_url).items():
        results[key_of(site_lesson_link, game)] = link
    return pickle.dumps(results, protocol=5)


def _without(files: Files, beginnings: Iterable[str]) -> Files:
    unused = {name for each in beginnings for name in fnmatch.filter(files, f"{each}*")}
    return {name: data for name, data in files.items() if name not in unused}


def _byte_compiled(
    sources: dict[str, Files], node: str, runtime: Path, scratch: Path
) -> dict[str, Files]:
    """By the runtime itself, since bytecode suits only its own version of Python."""
    for name, files in sources.items():
        (scratch / name).write_bytes(_zipped(files))
    script = Path(__file__).with_name("byte_compile.mjs")
    command = [node, str(script), str(runtime), *(str(scratch / name) for name in sources)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        problem = Phrase(
            "Node.js could not run Pyodide, which needs version 18 or later.\n{output}",
            output=done.stderr.strip()[-1000:],
        )
        raise GamesterError("no_runtime", problem)
    return {name: _unzipped(scratch / name) for name in sources}


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    """With no dates, so that equal builds are equal files."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()
