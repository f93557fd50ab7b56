"""Reading a request's whole body first, and refusing one that is too large."""

from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope, Send

from gamester.core.errors import Phrase
from gamester.routing import UPLOAD
from gamester.server.http.middleware import HttpMiddleware
from gamester.server.http.request_info import RequestInfo, info_of
from gamester.tables.errors import Refusal


class BodyLimitMiddleware(HttpMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        unread: list[Message] = []
        if scope["method"] != "GET":
            unread = [{"type": "http.request", "body": await _read_body(info_of(scope), receive)}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send)


async def _read_body(info: RequestInfo, receive: Receive) -> bytes:
    most = info.kind.most_bytes
    declared = info.headers.get(b"content-length", b"").lstrip(b"0")  # int() refuses a long run
    body, size, more = b"", int(declared or 0), True
    while more and size <= most:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        size, more = len(body), message.get("more_body", False)
    if size <= most:
        return body
    if info.kind is UPLOAD:
        problem = Phrase(
            "This page takes a record of up to {most} MB. For a longer one, use “gamester review” "
            "in a terminal.",
            most=most // 1_000_000,
        )
    else:
        problem = Phrase("A request may be at most 64 KB.")
    raise Refusal("too_large", problem)
