"""A table's page socket, with no network: moves in, states out."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from gamester.site.browser.dispatcher import as_refusal
from gamester.tables.commands import playing
from gamester.tables.errors import explained
from gamester.tables.live_table import LiveTable, no_such_table
from gamester.tables.members import Member
from gamester.tables.page_feed import PageFeed
from gamester.tables.registry import TableRegistry
from gamester.words import Words

Message = dict[str, Any]


def _no_invitation() -> dict[str, Any]:
    return {"url": None, "qr": None, "may_open": False, "addresses": [], "address": None}


class PageSocket:
    def __init__(
        self, registry: TableRegistry, code: str, words: Words, send: Callable[[str], None]
    ) -> None:
        self.inbox: asyncio.Queue[Message | None] = asyncio.Queue()  # None once the page has left
        self._registry, self._code, self._words, self._send = registry, code, words, send
        self._changed = False

    async def serve(self) -> int:
        """Gives the code with which the socket closes."""
        try:
            if (hello := await self.inbox.get()) is not None:
                await self._listen(await self._registry.find(self._code), hello.get("token"))
        except Exception as error:
            status, body = explained(as_refusal(error), self._words)
            self._send(json.dumps(body))
            return 4000 + status
        return 1000

    async def _listen(self, live: LiveTable, token: str | None) -> None:
        viewer = live.viewer_with(token)
        feed = PageFeed(live, viewer, None, self._words, _no_invitation)
        with live.listening(viewer, self._note_change):
            while (message := await self.inbox.get()) is not None:
                if live.expired:
                    raise no_such_table(self._code)
                if viewer and "id" in message:
                    self._send(json.dumps(await self._play(live, viewer, message)))
                elif self._changed:
                    self._changed = False
                    if text := feed.next_message():
                        self._send(text)

    def _note_change(self) -> None:
        if not self._changed:
            self._changed = True
            self.inbox.put_nowait({})

    async def _play(self, live: LiveTable, member: Member, message: Message) -> Message:
        """The acknowledgement, once the move is stored or has been refused."""
        move_id, version = message["id"], message["version"]
        moves = message.get("moves") or [message["move"]]
        try:
            await self._registry.find(self._code)  # which reads what another tab has written
            await live.change(lambda draft: playing.play(draft, member, move_id, version, moves))
        except Exception as error:
            return {"ack": move_id} | explained(as_refusal(error), self._words)[1]
        return {"ack": move_id}
