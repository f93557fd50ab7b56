"""A table's WebSocket: moves in, states out."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import takewhile
from time import perf_counter
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json
from starlette.routing import WebSocketRoute
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamester.core.errors import GamesterError, Phrase
from gamester.server.broadcast import Outbox
from gamester.server.http.error_responses import malformed
from gamester.server.http.language import words_for
from gamester.server.http.request_info import info_of
from gamester.server.owner import is_owner, may_keep
from gamester.server.routes import schemas
from gamester.server.routes.dependencies import services_of
from gamester.server.routes.invitations import invitation_for_page
from gamester.tables.access import viewer_with
from gamester.tables.commands import playing
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request, explained
from gamester.tables.fairness import CLIENT
from gamester.tables.live_table import LiveTable, no_such_table
from gamester.tables.members import Member
from gamester.tables.page_feed import PageFeed
from gamester.tables.presence import Viewer
from gamester.tables.state_feed import StateFeed
from gamester.tables.table import Table
from gamester.tables.tokens import hashed
from gamester.words import words_in

log = logging.getLogger("gamester")
HELLO_SECONDS = 30


class TableSocket:
    """The public socket, described in docs/http.md."""

    feed: StateFeed
    _token_hash: str | None

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.socket = socket = WebSocket(scope, receive, send)
        self.services = services_of(socket)
        self.words = words_for(socket)
        self.outbox = Outbox(
            self.services.broadcaster, socket.path_params["code"], send, self._updates
        )
        self._next_event = receive
        self._limits = self.services.rate_limiter.for_socket(info_of(scope).address)

    async def serve(self) -> None:
        with suppress(WebSocketDisconnect), closing(self.outbox):
            await self.socket.accept()
            try:
                await self._open_feed()
                # A task of its own, or each message would resume every middleware's coroutine.
                await asyncio.create_task(self._receive_messages())
            except Refusal as error:
                refusal = error
            except ValidationError as error:
                refusal = malformed(error.errors())
            except TimeoutError:
                refusal = bad_request(Phrase("A JSON object was expected."))
            await self.outbox.flush_replies(*self._closing_with(refusal))

    async def _open_feed(self) -> None:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await self._receive()
        self._limits.count_message()
        hello = self.read_hello(message)
        live = await self.services.registry.find(self.socket.path_params["code"])
        self._token_hash = None if hello.token is None else hashed(hello.token)
        self.feed = await self.new_feed(live, self._viewer_at(live.table), hello)

    def _viewer_at(self, table: Table) -> Viewer:
        """Asked before every move and every state, since the right to either can end."""
        return viewer_with(table, self._token_hash)

    def read_hello(self, message: str | bytes) -> schemas.Hello:
        return schemas.Hello.model_validate_json(message)

    async def new_feed(self, live: LiveTable, viewer: Viewer, hello: Any) -> StateFeed:
        return StateFeed(live, viewer, hello.since)

    async def _receive_messages(self) -> None:
        viewer = self.feed.viewer
        with self.feed.live.listening(viewer, self.outbox.notify):
            while True:
                message = await self._receive()
                data = _json_object(message)
                if viewer and self.is_move(data):
                    await self.outbox.reply(await self._play(viewer, data))
                else:
                    self._limits.count_message()
                    await self.on_other_message(message)

    def is_move(self, data: dict[str, Any]) -> bool:
        return "move" in data

    def read_move(self, data: dict[str, Any]) -> tuple[str, int, list[str]]:
        body = schemas.NewMove.model_validate(data)
        return body.id, body.version, [body.move]

    async def on_other_message(self, message: str | bytes) -> None:
        """Programs' other messages are ignored."""

    async def _play(self, member: Member, data: dict[str, Any]) -> Message:
        """The acknowledgement, once the move is on disk or has been refused."""
        began, status = perf_counter(), 200
        ack = {"ack": data["id"] if isinstance(data.get("id"), str | int) else None}
        try:
            self._limits.count_move()
            move_id, version, moves = self.read_move(data)
            live = await self.services.registry.find(self.feed.live.table.code)

            def command(draft: Draft) -> None:
                self._viewer_at(draft.table)
                playing.play(draft, member, move_id, version, moves)

            await live.change(command)
        except (GamesterError, ValidationError) as error:
            refusal = malformed(error.errors()) if isinstance(error, ValidationError) else error
            status, body = explained(refusal, self.words)
            ack |= body
        self.services.metrics.timing("move", status).observe(perf_counter() - began)
        return _json_message(ack)

    def _updates(self) -> list[Message]:
        live = self.feed.live
        if live.expired:
            return self._closing_with(no_such_table(live.table.code))
        try:
            self._viewer_at(live.table)
            text = self.feed.next_text()
        except Refusal as refusal:
            return self._closing_with(refusal)
        except Exception:
            return [self._failed()]
        if isinstance(text, str):
            return [{"type": "websocket.send", "text": text}]
        return [{"later": partial(self._long_message, text)}] if text else []

    async def _long_message(self, pieces: Iterator[str]) -> Message:
        CLIENT.set(self.outbox.group[0])  # this runs in the broadcaster's task
        try:
            text = await self.feed.live.turns.join(takewhile(self._is_open, pieces))
        except Exception:
            return self._failed()
        if self.outbox.closed:
            raise ConnectionError  # the text may be cut short
        if self.feed.is_behind:
            self.outbox.notify()
        return {"type": "websocket.send", "text": text}

    def _is_open(self, _: str) -> bool:
        return not self.outbox.closed

    def _failed(self) -> Message:
        """An open socket that has gone silent would look like a quiet table."""
        log.exception("Table %s could not be sent", self.feed.live.table.code)
        self.outbox.close()
        return {"type": "websocket.close", "code": 1011}

    def _closing_with(self, refusal: Refusal) -> list[Message]:
        self.outbox.close()
        status, body = explained(refusal, self.words)
        code = 4400 if status == 422 else 4000 + status
        return [
            _json_message(body),
            {"type": "websocket.close", "code": code, "reason": refusal.code},
        ]

    async def _receive(self) -> str | bytes:
        event = await self._next_event()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return event.get("text") or event.get("bytes") or ""


class PageSocket(TableSocket):
    """For our pages and terminal: scenes too, pings, a change of language, and betting slips."""

    feed: PageFeed

    def read_hello(self, message: str | bytes) -> schemas.PageMessage:
        hello = schemas.PageMessage.model_validate_json(message)
        if hello.lang:
            self.words = words_in(hello.lang)
        return hello

    async def new_feed(self, live: LiveTable, viewer: Viewer, hello: Any) -> PageFeed:
        rights = await is_owner(self.socket), await may_keep(self.socket)
        invitation = partial(invitation_for_page, self.services.network, live, *rights)
        viewer = None if hello.onlooker else viewer
        return PageFeed(live, viewer, hello.since, self.words, invitation)

    def is_move(self, data: dict[str, Any]) -> bool:
        return "move" in data or "moves" in data

    def read_move(self, data: dict[str, Any]) -> tuple[str, int, list[str]]:
        if "moves" not in data:
            return super().read_move(data)
        slip = schemas.NewSlip.model_validate(data)
        return slip.id, slip.version, slip.moves

    async def on_other_message(self, message: str | bytes) -> None:
        body = self.read_hello(message)
        if body.ping is not None:
            await self.outbox.reply(_json_message({"pong": body.ping}))
        if body.lang:
            self.feed.restart_in(self.words)
            self.outbox.notify()


def _json_message(data: object) -> Message:
    return {"type": "websocket.send", "text": to_json(data).decode()}


def _json_object(message: str | bytes) -> dict[str, Any]:
    try:
        data = from_json(message)
    except ValueError:
        return {}
    return data if isinstance(data, dict) else {}


class _Endpoint:
    """An ASGI application, which Starlette calls with no wrapper around each message."""

    def __init__(self, handler: type[TableSocket]) -> None:
        self._handler = handler

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return self._handler(scope, receive, send).serve()


ROUTES = [
    WebSocketRoute("/api/tables/{code}/live", _Endpoint(TableSocket)),
    WebSocketRoute("/ui/tables/{code}/live", _Endpoint(PageSocket)),
]
