"""Gzip for pages, static files and rules. Compressing states would cost more than a move does."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from gamester.routing import RULES
from gamester.server.http.middleware import HttpMiddleware
from gamester.server.http.request_info import info_of


class PageCompressionMiddleware(HttpMiddleware):
    def __init__(self, app: ASGIApp) -> None:
        super().__init__(app)
        self._compressed = GZipMiddleware(app, compresslevel=6)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        kind = info_of(scope).kind
        app = self._compressed if kind is RULES or not kind.is_data else self.app
        await app(scope, receive, send)
