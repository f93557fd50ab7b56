"""A table's WebSocket, which carries a `Session`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from time import perf_counter

from pydantic_core import from_json, to_json
from starlette.routing import WebSocketRoute
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamester.server.broadcast import Outbox
from gamester.server.http.language import words_for
from gamester.server.http.request_info import info_of
from gamester.server.owner import is_owner, may_keep
from gamester.server.routes.dependencies import services_of
from gamester.server.routes.invitations import invitation_for_page
from gamester.tables.errors import STATUSES, Refusal
from gamester.tables.fairness import CLIENT
from gamester.tables.live_table import LiveTable
from gamester.tables.wire.session import Feed, Hello, Session, not_an_object
from gamester.tables.wire.state_feed import StateFeed
from gamester.web.registry import page_feed

log = logging.getLogger("gamester")
HELLO_SECONDS = 30


class TableSocket:
    def __init__(self, scope: Scope, receive: Receive, send: Send, *, is_page: bool) -> None:
        self.socket = socket = WebSocket(scope, receive, send)
        self.services = services = services_of(socket)
        self.code = socket.path_params["code"]
        self.outbox = Outbox(services.broadcaster, self.code, send, self._updates)
        limits = services.rate_limiter.for_socket(info_of(scope).address)
        self.session = Session(services.registry, words_for(socket), limits, is_page=is_page)
        self._next_event, self._is_page = receive, is_page

    async def serve(self) -> None:
        with suppress(WebSocketDisconnect), closing(self.outbox):
            await self.socket.accept()
            try:
                await self._open()
                # A task of its own, or each message would resume every middleware's coroutine.
                await asyncio.create_task(self._receive_messages())
            except Refusal as error:
                refusal = error
            except TimeoutError:
                refusal = not_an_object()
            await self.outbox.flush_replies(*self._closing_with(refusal))

    async def _open(self) -> None:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await self._receive()
        new_feed: Callable[[Hello], Feed] = _state_feed
        if self._is_page:
            rights = await is_owner(self.socket), await may_keep(self.socket)
            invitation = partial(invitation_for_page, self.services.network, *rights)
            new_feed = partial(page_feed, invitation=invitation)
        await self.session.open(self.code, hello, new_feed)

    async def _receive_messages(self) -> None:
        with self.session.listening(self.outbox.notify):
            while True:
                message, began = await self._receive(), perf_counter()
                if reply := await self.session.receive(message):
                    if "ack" in reply:
                        status = STATUSES[reply["error"]["code"]] if "error" in reply else 200
                        self.services.metrics.timing("move", status).observe(perf_counter() - began)
                    await self.outbox.reply(_json_message(reply))

    def _updates(self) -> list[Message]:
        try:
            text = self.session.next_text()
        except Refusal as refusal:
            return self._closing_with(refusal)
        except Exception:
            return [self._failed()]
        if isinstance(text, str):
            return [{"type": "websocket.send", "text": text}]
        return [{"later": partial(self._long_message, text)}] if text else []

    async def _long_message(self, pieces: AsyncIterator[str]) -> Message:
        CLIENT.set(self.outbox.group[0])  # this runs in the broadcaster's task
        try:
            text = await self.services.registry.turns.join(self._while_open(pieces))
        except Refusal as refusal:
            return self._closing_with(refusal)[-1]
        except Exception:
            return self._failed()
        if self.outbox.closed:
            raise ConnectionError  # the text may be cut short
        if self.session.feed.is_behind:
            self.outbox.notify()
        return {"type": "websocket.send", "text": text}

    async def _while_open(self, pieces: AsyncIterator[str]) -> AsyncIterator[str]:
        async for piece in pieces:
            if self.outbox.closed:
                return
            yield piece

    def _failed(self) -> Message:
        """An open socket that has gone silent would look like a quiet table."""
        log.exception("Table %s could not be sent", self.session.live.state.code)
        self.outbox.close()
        return {"type": "websocket.close", "code": 1011}

    def _closing_with(self, refusal: Refusal) -> list[Message]:
        self.outbox.close()
        body, code = self.session.farewell(refusal)
        close = {"type": "websocket.close", "code": code, "reason": refusal.code}
        return [_json_message(body), close]

    async def _receive(self) -> object:
        """None for a message that is not JSON."""
        event = await self._next_event()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        try:
            return from_json(event.get("text") or event.get("bytes") or "")
        except ValueError:
            return None


def _state_feed(hello: Hello) -> Feed:
    assert isinstance(hello.live, LiveTable)
    return StateFeed(hello.live, hello.viewer, hello.since)


def _json_message(data: object) -> Message:
    return {"type": "websocket.send", "text": to_json(data).decode()}


class _Endpoint:
    """An ASGI application, which Starlette calls with no wrapper around each message."""

    def __init__(self, *, is_page: bool) -> None:
        self._is_page = is_page

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return TableSocket(scope, receive, send, is_page=self._is_page).serve()


ROUTES = [
    WebSocketRoute("/api/tables/{code}/live", _Endpoint(is_page=False)),
    WebSocketRoute("/ui/tables/{code}/live", _Endpoint(is_page=True)),
]
