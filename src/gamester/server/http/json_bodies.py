"""Taking a body as JSON whatever its declared type, since `curl -d` calls it a form."""

from starlette.types import Receive, Scope, Send

from gamester.routing import UPLOAD
from gamester.server.http.middleware import HttpMiddleware
from gamester.server.http.request_info import info_of


class JsonBodyMiddleware(HttpMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        info = info_of(scope)
        if scope["method"] != "GET" and info.kind is not UPLOAD:
            scope["headers"] = [*{**info.headers, b"content-type": b"application/json"}.items()]
        await self.app(scope, receive, send)
