"""Tables' logs in IndexedDB, through `lib/store/log-store.js`."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from gamester.core.errors import Phrase
from gamester.tables.errors import Refusal
from gamester.tables.log.entries import EXPIRED, Entry
from gamester.tables.log.store import WriteConflict

# Takes a method's name and its arguments as JSON. Gives JSON: {"value": …}, or {} on failure.
CallStore = Callable[[str, str], Awaitable[str]]


class BrowserStore:
    shared = True  # with the site's other tabs

    def __init__(self, call_store: CallStore) -> None:
        self._call_store = call_store

    async def append(self, code: str, after: int, entries: Sequence[Entry]) -> None:
        """A deleted table's log is erased at once, where a server first marks its end."""
        if entries[-1].kind == EXPIRED:
            is_done = await self._call("truncate", code, after, 0)
        else:
            is_done = await self._call("append", code, after, [*map(json.dumps, entries)])
        if not is_done:
            raise WriteConflict

    async def read(self, code: str, after: int = 0, most: int | None = None) -> list[Entry]:
        if (texts := await self._call("read", code, after)) is None:  # another tab has erased it
            return [Entry(EXPIRED, 0, {})]
        return [Entry(*json.loads(text)) for text in texts]

    async def length(self, code: str) -> int:
        return int(await self._call("length", code))

    async def _call(self, method: str, *arguments: object) -> Any:
        answer = json.loads(await self._call_store(method, json.dumps(arguments)))
        if "value" not in answer:
            problem = Phrase("This browser's storage cannot be used. Nothing has changed.")
            raise Refusal("unavailable", problem)
        return answer["value"]
