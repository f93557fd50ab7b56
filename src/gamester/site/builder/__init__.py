"""Writes the static site.

- `index.html`, `rules/GAME/index.html`, `ru/…`: each page's entry, which starts `site/main.js`.
- `build-HASH/`: `pages/` and `blank/` for its frame, `answers/`, `static/` and `python/`. The hash
  is of the folder's content, so a browser never mixes two builds.
- `service-worker.js`, with every file's checksum; the manifests and icons; `404.html`; licences.
"""

import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gamester.site.builder.answers import answer_files
from gamester.site.builder.folder import Files, check_folder, files_under, is_foreign, write_folder
from gamester.site.builder.licences import licence_text
from gamester.site.builder.not_found import NOT_FOUND, not_found_page
from gamester.site.builder.offline import icon_files, service_worker
from gamester.site.builder.pages import FRAME_PAGE, entry_files, frame_files, prebuilt_pages
from gamester.site.builder.python_bundle import python_archives
from gamester.site.builder.runtime import find_runtime, runtime_files
from gamester.web.assets import STATIC


class BuiltSite(NamedTuple):
    build: str  # the folder of all that the entry pages load, named by its content
    compiled: bool  # whether Node.js was there to byte-compile the Python


def build_site(
    folder: Path,
    public_url: str | None = None,
    pyodide: Path | None = None,
    server_url: str | None = None,
) -> BuiltSite:
    check_folder(folder)
    with TemporaryDirectory() as scratch:
        runtime = find_runtime(pyodide, Path(scratch))
        archives, compiled = python_archives(runtime, Path(scratch), public_url)
        python = runtime_files(runtime) | archives
    return BuiltSite(write_site(folder, python, public_url, server_url), compiled)


def write_site(
    folder: Path, python: Files, public_url: str | None = None, server_url: str | None = None
) -> str:
    """Around the files of the build's `python/`. Gives the build's name."""
    pages = prebuilt_pages(public_url)
    contents: Files = {
        **{f"python/{name}": data for name, data in python.items()},
        **{f"static/{name}": data for name, data in _static_files().items()},
        **frame_files(pages),
        **answer_files(),
        "frame.html": FRAME_PAGE,
    }
    build = f"build-{_digest(contents)}"
    sizes = {name: len(data) for name, data in python.items()}
    files = {f"{build}/{name}": data for name, data in contents.items()}
    files |= {"LICENCES.txt": licence_text().encode(), ".nojekyll": b""}
    files |= icon_files() | entry_files(pages, build, sizes, public_url, server_url)
    if not is_foreign(folder, NOT_FOUND):
        files[NOT_FOUND] = not_found_page(public_url)
    write_folder(folder, files | {"service-worker.js": service_worker(files, build)})
    return build


def _static_files() -> Files:
    """With bare line feeds, or Git on Windows would change them and their checksums would fail."""
    return {
        name: data.replace(b"\r\n", b"\n") if name.endswith((".js", ".css", ".svg")) else data
        for name, data in files_under(STATIC, "*.ts").items()
    }


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()[:12]
