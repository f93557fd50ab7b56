"""The licences of what the site carries besides our own code."""

from importlib.metadata import distribution
from pathlib import Path

from gamester.site.builder.python_bundle import LIBRARIES
from gamester.site.builder.runtime import VERSION

_TEXTS = Path(__file__).with_name("licences")  # Pyodide's npm package has none
# The others (zlib, bzip2, xz and SQLite) ask for no notice with a binary.
_IN_THE_WASM = {
    "Emscripten, musl, libffi, Expat and HACL*": "mit",
    "Zstandard (zstd)": "zstd",
    "mpdecimal": "mpdecimal",
}


def licence_text() -> str:
    source = f"https://github.com/pyodide/pyodide/tree/{VERSION}"
    sections = {
        f"Pyodide {VERSION}, whose source is at {source}": _read(_TEXTS / "pyodide.txt"),
        "Python, with its standard library byte-compiled and in part": _read(_TEXTS / "python.txt"),
    }
    for title, name in _IN_THE_WASM.items():
        sections[f"{title}, in Pyodide's WebAssembly"] = _read(_TEXTS / f"{name}.txt")
    for library in map(distribution, LIBRARIES):
        files = [each for each in library.files or () if each.name.startswith("LICENSE")]
        texts = (_read(Path(each.locate())) for each in files)
        sections[f"{library.name} {library.version}"] = "\n".join(texts)
    return "\n\n".join(f"{title}\n{'=' * 79}\n\n{text}" for title, text in sections.items())


def _read(path: Path) -> str:
    return path.read_text("utf-8")
