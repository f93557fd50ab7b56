"""A table's WebSocket: moves in, states out.

Each socket has its own sending task, so a slow reader skips versions and delays nobody.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from gamester.core.errors import GamesterError, Phrase
from gamester.server.http.client_address import is_from_this_machine
from gamester.server.http.error_responses import malformed
from gamester.server.http.language import words_for
from gamester.server.http.request_info import info_of
from gamester.server.routes import schemas
from gamester.server.routes.dependencies import services_of
from gamester.server.routes.invitations import invitation_for_page
from gamester.tables.commands import playing
from gamester.tables.errors import Refusal, bad_request, explained
from gamester.tables.live_table import LiveTable, no_such_table
from gamester.tables.page_feed import PageFeed
from gamester.tables.presence import Viewer
from gamester.tables.state_feed import StateFeed
from gamester.words import words_in

log = logging.getLogger("gamester")
HELLO_SECONDS = 30


class TableSocket:
    """The public socket, described in docs/http.md."""

    feed: StateFeed

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.services = services_of(socket)
        self.words = words_for(socket)
        self._token: str | None = None
        self._limits = self.services.rate_limiter.for_socket(info_of(socket.scope).address)
        self._changed = False  # since the sender last looked
        self._idle: asyncio.Future[None] | None = None

    async def serve(self) -> None:
        with suppress(WebSocketDisconnect):
            await self.socket.accept()
            try:
                await self._open_feed()
                await self._receive_messages()
            except Refusal as refusal:
                await self._close_with(refusal)
            except ValidationError as error:
                await self._close_with(malformed(error.errors()))
            except TimeoutError:
                await self._close_with(bad_request(Phrase("A JSON object was expected.")))

    async def _open_feed(self) -> None:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await self._receive()
        self._limits.count_message()
        hello = self.read_hello(message)
        live = await self.services.registry.find(self.socket.path_params["code"])
        self._token = hello.token
        viewer = None if hello.token is None else live.member_with(hello.token)
        self.feed = self.new_feed(live, viewer, hello.since)

    def read_hello(self, message: str | bytes) -> schemas.Hello:
        return schemas.Hello.model_validate_json(message)

    def new_feed(self, live: LiveTable, viewer: Viewer, since: int | None) -> StateFeed:
        return StateFeed(live, viewer, since)

    async def _receive_messages(self) -> None:
        with self.feed.live.listening(self.feed.viewer, self.wake_sender):
            sender = asyncio.create_task(self._send_states())
            try:
                while True:
                    message = await self._receive()
                    data = _json_object(message)
                    if self._token and self.is_move(data):
                        ack = await self._play(data)
                        await asyncio.sleep(0)  # so that it shares a packet with the new state
                        await self.send(ack)
                    else:
                        self._limits.count_message()
                        await self.on_other_message(message)
            finally:
                sender.cancel()

    def is_move(self, data: dict[str, Any]) -> bool:
        return "move" in data

    def read_move(self, data: dict[str, Any]) -> tuple[str, int, list[str]]:
        body = schemas.NewMove.model_validate(data)
        return body.id, body.version, [body.move]

    async def on_other_message(self, message: str | bytes) -> None:
        """Programs' other messages are ignored."""

    async def _play(self, data: dict[str, Any]) -> str:
        """The acknowledgement, once the move is on disk or has been refused."""
        began, status = perf_counter(), 200
        ack = {"ack": data["id"] if isinstance(data.get("id"), str | int) else None}
        try:
            self._limits.count_move()
            move_id, version, moves = self.read_move(data)
            live = await self.services.registry.find(self.feed.live.table.code)
            member = live.member_with(self._token)
            await live.change(lambda draft: playing.play(draft, member, move_id, version, moves))
        except (GamesterError, ValidationError) as error:
            refusal = malformed(error.errors()) if isinstance(error, ValidationError) else error
            status, body = explained(refusal, self.words)
            ack |= body
        self.services.metrics.timing("move", status).observe(perf_counter() - began)
        return to_json(ack).decode()

    def wake_sender(self) -> None:
        self._changed = True
        if self._idle and not self._idle.done():
            self._idle.set_result(None)

    async def _send_states(self) -> None:
        # A bare future, since an Event costs twice the time for every move and 0.7 KB a socket.
        new_future, live = asyncio.get_running_loop().create_future, self.feed.live
        try:
            while not live.expired:
                self._changed = False
                if text := self.feed.next_message():
                    await self.send(text)
                    del text
                if not self._changed:
                    self._idle = new_future()
                    await self._idle
            await self._close_with(no_such_table(live.table.code))
        except WebSocketDisconnect:
            pass
        except Exception:  # an open socket that has gone silent would look like a quiet table
            log.exception("Table %s could not be sent", live.table.code)
            await self.socket.close(1011)

    async def send(self, text: str) -> None:
        try:
            await self.socket.send({"type": "websocket.send", "text": text})
        except RuntimeError as error:  # uvicorn has closed it already, as for a missed ping
            raise WebSocketDisconnect from error

    async def _receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    async def _close_with(self, refusal: Refusal) -> None:
        if self.socket.application_state is WebSocketState.CONNECTED:
            status, body = explained(refusal, self.words)
            await self.send(to_json(body).decode())
            await self.socket.close(4400 if status == 422 else 4000 + status, refusal.code)


class PageSocket(TableSocket):
    """For our pages and terminal: scenes too, pings, a change of language, and betting slips."""

    feed: PageFeed

    def read_hello(self, message: str | bytes) -> schemas.PageMessage:
        hello = schemas.PageMessage.model_validate_json(message)
        if hello.lang:
            self.words = words_in(hello.lang)
        return hello

    def new_feed(self, live: LiveTable, viewer: Viewer, since: int | None) -> PageFeed:
        local = is_from_this_machine(self.socket)
        invitation = partial(invitation_for_page, self.services.network, live.table.code, local)
        return PageFeed(live, viewer, since, self.words, invitation)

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
            await self.send(f'{{"pong":{body.ping}}}')
        if body.lang:
            self.feed.restart_in(self.words)
            self.wake_sender()


def _json_object(message: str | bytes) -> dict[str, Any]:
    try:
        data = from_json(message)
    except ValueError:
        return {}
    return data if isinstance(data, dict) else {}


async def table_socket(socket: WebSocket) -> None:
    await TableSocket(socket).serve()


async def page_socket(socket: WebSocket) -> None:
    await PageSocket(socket).serve()


ROUTES = [
    WebSocketRoute("/api/tables/{code}/live", table_socket),
    WebSocketRoute("/ui/tables/{code}/live", page_socket),
]
