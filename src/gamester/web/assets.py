"""The scripts, styles and pictures of the pages."""

import re
from functools import cache
from pathlib import Path

from gamester.core.precomputed import precomputed

STATIC = Path(__file__).resolve().parent / "static"
_IMPORT = re.compile(r'from "(\.[^"]+)";')


@cache
def modules_of(entry: str) -> list[str]:
    """A script and all that it imports, as paths under `STATIC`."""
    found = [entry]
    for module in found:
        found += set(imports_of(module)) - set(found)
    return sorted(found)


@precomputed
def imports_of(module: str) -> list[str]:
    path = STATIC / module
    imported = _IMPORT.findall(path.read_text("utf-8"))
    return [(path.parent / name).resolve().relative_to(STATIC).as_posix() for name in imported]
