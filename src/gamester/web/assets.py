"""The scripts, styles and pictures of the pages."""

import re
from functools import cache
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).resolve().parent / "static"
_IMPORT = re.compile(r'from "(\.[^"]+)";')


class FreshFiles(StaticFiles):
    """Browsers ask before they reuse a file, so two releases are never mixed in one page."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        if path.endswith(".js"):  # Windows may know them as plain text, which browsers refuse
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        return response


@cache
def modules_of(entry: str) -> list[str]:
    """A script and all that it imports, so that a page can ask for them together."""
    found = [STATIC / entry]
    for module in found:
        imported = _IMPORT.findall(module.read_text("utf-8"))
        found += {(module.parent / name).resolve() for name in imported} - set(found)
    return sorted(module.relative_to(STATIC).as_posix() for module in found)
