"""The messages between the site's document and its Python. `site/types.d.ts` has their forms."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

from gamester.catalogue import all_games
from gamester.site.browser.dispatcher import Dispatcher, find_route
from gamester.site.browser.inline_work import InlineBotRunner, InlineJobs, LongJob
from gamester.site.browser.page_socket import PageSocket
from gamester.site.browser.store import BrowserStore, CallStore
from gamester.tables.log.clock import Clock
from gamester.web.registry import TableRegistry
from gamester.words import words_in


class Backend:
    def __init__(
        self, call_store: CallStore, post: Callable[[str], None], runs_long_jobs: bool, clock: Clock
    ) -> None:
        self._post_text = post
        self._registry = TableRegistry(BrowserStore(call_store), clock, InlineBotRunner())
        self._dispatcher = Dispatcher(self._registry, InlineJobs(runs_long_jobs))
        self._sockets: dict[int, PageSocket] = {}
        self._tasks: set[asyncio.Future[None]] = set()

    def receive(self, text: str, body: bytes | None = None) -> None:
        message = json.loads(text)
        self._drop_deleted_tables()
        match message["kind"]:
            case "request":
                self._start(self._answer(message, body))
            case "open":
                self._open_socket(message["id"], message["address"], message["language"])
            case "send" if socket := self._sockets.get(message["id"]):
                socket.inbox.put_nowait(json.loads(message["text"]))
            case "close" if socket := self._sockets.get(message["id"]):
                socket.inbox.put_nowait(None)
            case "appended" if live := self._registry.tables.get(message["code"]):
                live.catch_up_soon(message["length"])
            case "warm-up":  # while the visitor is still choosing a game
                find_route("POST", "/ui/tables")
                find_route("GET", "/t/CODE")
                all_games()

    def _drop_deleted_tables(self) -> None:
        """So that one opens again once a backup has brought it back."""
        tables = self._registry.tables
        for code in [code for code, live in tables.items() if live.expired]:
            del tables[code]

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _post(self, **message: object) -> None:
        self._post_text(json.dumps(message))

    async def _answer(self, message: dict[str, Any], body: bytes | None) -> None:
        token, words = message.get("token"), words_in(message["language"])
        try:
            status, text = await self._dispatcher.answer(message["address"], body, token, words)
        except LongJob:
            self._post(kind="long-job", id=message["id"])
        else:
            self._post(kind="answer", id=message["id"], ok=status == 200, text=text)

    def _open_socket(self, number: int, address: str, language: str) -> None:
        def send(text: str) -> None:
            self._post(kind="message", id=number, text=text)

        async def serve() -> None:
            self._post(kind="closed", id=number, code=await socket.serve())
            del self._sockets[number]

        code = address.removeprefix("/ui/tables/").removesuffix("/live")
        socket = self._sockets[number] = PageSocket(self._registry, code, words_in(language), send)
        self._start(serve())
