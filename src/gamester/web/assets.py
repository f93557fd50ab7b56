"""The scripts, styles and pictures of the pages."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gamester.core.precomputed import precomputed

STATIC = Path(__file__).resolve().parent / "static"
_IMPORT = re.compile(r'(?:from|import) "(\.[^"]+)";')
_LAZY_IMPORT = re.compile(r'=> import\("(\.[^"]+)"\)')


class Imports(NamedTuple):
    at_once: list[str]
    lazy: list[str]


@cache
def modules_of(entry: str, *, with_lazy: bool = False) -> list[str]:
    """A script and all that it imports, as paths under `STATIC`."""
    found = [entry]
    for module in found:
        at_once, lazy = imports_of(module)
        found += set(at_once + lazy if with_lazy else at_once) - set(found)
    return sorted(found)


@precomputed
def imports_of(module: str) -> Imports:
    path = STATIC / module
    source = path.read_text("utf-8")

    def paths(pattern: re.Pattern[str]) -> list[str]:
        files = ((path.parent / name).resolve() for name in pattern.findall(source))
        return [file.relative_to(STATIC).as_posix() for file in files]

    return Imports(paths(_IMPORT), paths(_LAZY_IMPORT))
