"""Gzip for pages and static files. Compressing states would cost more than a move does."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from gamester.server.http.middleware import HttpMiddleware
from gamester.server.http.request_info import info_of


class PageCompressionMiddleware(HttpMiddleware):
    def __init__(self, app: ASGIApp) -> None:
        super().__init__(app)
        self._compressed = GZipMiddleware(app, compresslevel=6)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self.app if info_of(scope).kind.is_data else self._compressed)(scope, receive, send)
