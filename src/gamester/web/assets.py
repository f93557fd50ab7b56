"""The scripts, styles and pictures of the pages."""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).resolve().parent / "static"
_IMPORT = re.compile(r'from "(\.[^"]+)";')


@cache
def modules_of(entry: str) -> list[str]:
    """A script and all that it imports, as paths under `STATIC`."""
    found = [STATIC / entry]
    for module in found:
        imported = _IMPORT.findall(module.read_text("utf-8"))
        found += {(module.parent / name).resolve() for name in imported} - set(found)
    return sorted(module.relative_to(STATIC).as_posix() for module in found)
