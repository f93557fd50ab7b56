"""Serving the scripts, styles and pictures. A page asks for a hundred, so they stay in memory."""

import gzip
import hashlib
import re
from functools import cache
from mimetypes import MimeTypes
from pathlib import PurePath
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
_VERSION = re.compile(r"^v-[0-9a-f]+/")


class _File(NamedTuple):
    content_type: str
    etag: str
    body: bytes
    gzipped: bytes


@cache
def _bodies() -> dict[str, bytes]:
    """Read all at once, so that an upgrade under a running server cannot mix two releases."""
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


@cache
def static_folder() -> str:
    """Where pages ask for the files. It changes with any of them, so a browser need ask once."""
    digest = hashlib.sha256()
    for name, body in _bodies().items():
        digest.update(name.encode() + body)
    return f"/static/v-{digest.hexdigest()[:10]}"


@cache
def _file(name: str) -> _File:
    body, kind = _bodies()[name], _TYPES.guess_type(name)[0] or "application/octet-stream"
    charset = "; charset=utf-8" if kind.startswith("text/") else ""
    etag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
    return _File(kind + charset, etag, body, gzip.compress(body))


class VersionedFiles(StaticFiles):
    """A file is also served with no version, and with an old one for a page that is still open."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] != "GET":
            raise HTTPException(405, headers={"allow": "GET, HEAD"})
        path = PurePath(path).as_posix()
        try:
            file = _file(_VERSION.sub("", path))
        except KeyError:
            raise HTTPException(404) from None
        asked = Headers(scope=scope)
        if f"/static/{path}".startswith(static_folder() + "/"):
            headers = {"cache-control": "max-age=31536000, immutable"}
        else:
            headers = {"cache-control": "no-cache", "etag": file.etag}
            if file.etag in asked.get("if-none-match", ""):
                return Response(status_code=304, headers=headers)
        headers["content-type"] = file.content_type
        if "gzip" in asked.get("accept-encoding", ""):
            headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
            return Response(file.gzipped, headers=headers)
        return Response(file.body, headers=headers)
