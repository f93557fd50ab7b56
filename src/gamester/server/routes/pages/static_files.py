"""Serving the scripts, styles and pictures."""

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope


class RevalidatedFiles(StaticFiles):
    """Browsers ask before they reuse a file, so two releases are never mixed in one page."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        if path.endswith(".js"):  # Windows may know them as plain text, which browsers refuse
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        return response
