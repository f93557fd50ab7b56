"""Serving the scripts, styles and pictures. A page asks for a hundred, so they stay in memory."""

import gzip
import hashlib
from functools import cache, lru_cache
from mimetypes import MimeTypes
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from gamester.web.assets import STATIC

# Python's own table alone. The shared one takes in the Windows registry, where any program may
# have called scripts or styles plain text, and browsers then refuse them.
_TYPES = MimeTypes()
_TYPES.add_type("text/javascript", ".js")


class _File(NamedTuple):
    content_type: str
    etag: str
    body: bytes
    gzipped: bytes


@cache
def _paths() -> dict[str, Path]:
    return {str(path.relative_to(STATIC)): path for path in STATIC.rglob("*") if path.is_file()}


@lru_cache(maxsize=2000)
def _read(path: Path, modified: int) -> _File:
    """`modified` is only part of the key, so that an edited file is read again."""
    kind, body = _TYPES.guess_type(path)[0] or "application/octet-stream", path.read_bytes()
    charset = "; charset=utf-8" if kind.startswith("text/") else ""
    etag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
    return _File(kind + charset, etag, body, gzip.compress(body))


class RevalidatedFiles(StaticFiles):
    """Browsers ask before they reuse a file, so two releases are never mixed in one page."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] != "GET":
            raise HTTPException(405, headers={"allow": "GET, HEAD"})
        try:
            found = _paths()[path]
            file = _read(found, found.stat().st_mtime_ns)
        except (KeyError, FileNotFoundError):
            raise HTTPException(404) from None
        asked, headers = Headers(scope=scope), {"cache-control": "no-cache", "etag": file.etag}
        if file.etag in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        headers["content-type"] = file.content_type
        if "gzip" in asked.get("accept-encoding", ""):
            headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
            return Response(file.gzipped, headers=headers)
        return Response(file.body, headers=headers)
