"""Sockets. A slow reader is left to its own sender, so it skips versions and delays nobody."""

import asyncio
import json
import logging
from contextlib import suppress

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from gamester.core.errors import Phrase
from gamester.server.http.language import words_for
from gamester.server.routes.dependencies import registry_of
from gamester.server.routes.schemas import Hello
from gamester.server.shortcuts import Outlet
from gamester.tables.errors import Refusal, bad_request, explained, malformed
from gamester.tables.live_table import LiveTable, no_such_table
from gamester.tables.presence import Viewer

log = logging.getLogger("gamester")
HELLO_SECONDS = 30


class Feed:
    """The state, now and after each new version."""

    live: LiveTable

    def __init__(self, socket: WebSocket, outlet: Outlet | None = None) -> None:
        self.socket = socket
        self.words = words_for(socket)
        self.viewer: Viewer = None
        self.since: int | None = None
        self.fresh = True
        self._outlet = outlet
        self._behind = asyncio.Event()
        self._sending = False

    def greet(self, message: str | bytes) -> Hello:
        return Hello.model_validate_json(message)

    async def hear(self, message: str | bytes) -> None:
        """Take a message after the first."""

    def news(self) -> str | None:
        if self.since == self.live.table.version and not self.fresh:
            return None
        return self.live.states.text(self.viewer, self.since)

    async def serve(self) -> None:
        with suppress(WebSocketDisconnect):
            await self.socket.accept()
            try:
                await self._converse()
            except Refusal as refusal:
                await self._refuse(refusal)
            except ValidationError as error:
                await self._refuse(malformed(error.errors()))
            except TimeoutError:
                await self._refuse(bad_request(Phrase("A JSON object was expected.")))

    async def _converse(self) -> None:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = self.greet(await self._receive())
        self.live = await registry_of(self.socket).find(self.socket.path_params["code"])
        self.since = hello.since
        if hello.token is not None:
            self.viewer = self.live.member_with(hello.token)
        with self.live.listening(self.viewer, self.notice):
            sender = asyncio.create_task(self._send_news())
            try:
                while True:
                    await self.hear(await self._receive())
            finally:
                sender.cancel()

    async def send(self, text: str) -> None:
        try:
            await self.socket.send_text(text)
        except RuntimeError as error:  # uvicorn has closed it already, as for a missed ping
            raise WebSocketDisconnect from error

    async def _receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    def notice(self) -> None:
        """Send the news now if nothing is in the way, or else leave it to the sender."""
        outlet = self._outlet
        if self._sending or self.live.ended or not outlet or not outlet.is_clear():
            self._behind.set()
            return
        try:
            if text := self._take_news():
                outlet.write(text.encode())
        except Exception:  # which the sender will meet again, and deal with
            self._behind.set()

    def _take_news(self) -> str | None:
        text = self.news()
        self.since, self.fresh = self.live.table.version, False
        return text

    async def _send_news(self) -> None:
        try:
            while await self._behind.wait():
                self._behind.clear()
                self._sending = True
                if self.live.ended:
                    await self._refuse(no_such_table(self.live.table.code))
                elif text := self._take_news():
                    await self.send(text)
                self._sending = False
        except WebSocketDisconnect:
            pass
        except Exception:  # an open socket that has gone silent would look like a quiet table
            log.exception("Table %s could not be sent", self.live.table.code)
            await self.socket.close(1011)

    async def _refuse(self, refusal: Refusal) -> None:
        if self.socket.application_state is WebSocketState.CONNECTED:
            status, body = explained(refusal, self.words)
            await self.send(json.dumps(body, ensure_ascii=False))
            await self.socket.close(4400 if status == 422 else 4000 + status, refusal.code)
