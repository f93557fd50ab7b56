"""Behind a proxy, the scheme and host that the router would redirect to are not the client's."""

import re

from starlette.datastructures import MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from gamester.server.http.middleware import HttpMiddleware

_ORIGIN = re.compile(r"^https?://[^/]*")


class RelativeRedirectMiddleware(HttpMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_relative(message: Message) -> None:
            if message.get("status") == 307:
                headers = MutableHeaders(scope=message)
                headers["location"] = _ORIGIN.sub("", headers["location"])
            await send(message)

        await self.app(scope, receive, send_relative)
