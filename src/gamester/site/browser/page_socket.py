"""A page's socket with no network, which carries a `Session`."""

import asyncio
import json
from collections.abc import Callable
from functools import partial

from gamester.routing import Json
from gamester.site.browser.dispatcher import as_refusal
from gamester.tables.log.registry import Registry
from gamester.tables.wire.session import Limits, Session
from gamester.web.registry import page_feed
from gamester.words import Words

_NO_INVITATION: Json = {
    "url": None,
    "qr": None,
    "may_open": False,
    "addresses": [],
    "address": None,
}


class PageSocket:
    def __init__(
        self, registry: Registry, code: str, words: Words, send: Callable[[str], None]
    ) -> None:
        self.inbox: asyncio.Queue[Json | None] = asyncio.Queue()  # None once the page has left
        self._session = Session(registry, words, Limits(), is_page=True)
        self._code, self._send = code, send
        self._changed = False

    async def serve(self) -> int:
        """Gives the code with which the socket closes."""
        try:
            if (hello := await self.inbox.get()) is not None:
                new_feed = partial(page_feed, invitation=lambda _: _NO_INVITATION)
                await self._session.open(self._code, hello, new_feed)
                await self._listen()
        except Exception as error:
            body, code = self._session.farewell(as_refusal(error))
            self._send(json.dumps(body))
            return code
        return 1000

    async def _listen(self) -> None:
        with self._session.listening(self._note_change):
            while (message := await self.inbox.get()) is not None:
                if not message:
                    self._changed = False
                    text = self._session.next_text() or ""
                    self._send(text if isinstance(text, str) else "".join([t async for t in text]))
                elif reply := await self._session.receive(message):
                    self._send(json.dumps(reply))

    def _note_change(self) -> None:
        if not self._changed:
            self._changed = True
            self.inbox.put_nowait({})
