"""Serving the scripts, styles and pictures."""

from mimetypes import MimeTypes

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Python's own table alone. The shared one takes in the Windows registry, where any program may
# have called scripts or styles plain text, and browsers then refuse them.
_TYPES = MimeTypes()
_TYPES.add_type("text/javascript", ".js")


class RevalidatedFiles(StaticFiles):
    """Browsers ask before they reuse a file, so two releases are never mixed in one page."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        # The ETag is enough, and on a hundred files these are a twentieth of a first load.
        del response.headers["last-modified"], response.headers["accept-ranges"]
        kind = _TYPES.guess_type(path)[0] or "application/octet-stream"
        charset = "; charset=utf-8" if kind.startswith("text/") else ""
        response.headers["content-type"] = kind + charset
        return response
