"""Serving under a path such as /games. A proxy may strip that prefix or leave it on."""

from starlette.types import ASGIApp, Receive, Scope, Send


class PathPrefixMiddleware:
    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self.app, self._prefix = app, prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._prefix and "path" in scope:
            path = scope["path"]
            if (path + "/").startswith(self._prefix + "/"):
                path = path.removeprefix(self._prefix) or "/"
            scope["root_path"], scope["path"] = self._prefix, self._prefix + path
        await self.app(scope, receive, send)
