"""HEAD for every route that takes GET."""

from starlette.types import Receive, Scope, Send

from gamester.server.http.middleware import HttpMiddleware


class HeadAsGetMiddleware(HttpMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "HEAD":  # uvicorn, which has the original scope, drops the body
            scope = {**scope, "method": "GET"}
        await self.app(scope, receive, send)
