"""A table's state as it once stood in its lobby, so that opening it need not fold all of its log.

The log stays the truth. A snapshot that other code wrote, or that fits the log no longer, is
ignored and in time replaced.
"""

import asyncio
import hashlib
import io
import logging
import pickle
import sys
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select

import gamester
from gamester.core.game import Game
from gamester.server.storage.notes import SNAPSHOT, read_note, write_note
from gamester.server.storage.schema import entries
from gamester.server.storage.store import SqlStore
from gamester.tables.errors import Refusal
from gamester.tables.log.entries import EXPIRED
from gamester.tables.log.state import Cursor, State

log = logging.getLogger("gamester")
_SOURCES = "tables/**/*.py", "evening/*.py", "families/*/table.py"
_OUR_MODULES = "gamester.tables.", "gamester.evening.", "gamester.families."
_CONTAINERS = {("collections", "deque"), ("collections", "defaultdict")}
_CONTAINERS |= {("builtins", name) for name in ("dict", "int", "list", "set")}


class SqlSnapshots:
    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self._unsaved: dict[str, tuple[Cursor, bytes]] = {}
        self._saving: asyncio.Task[None] | None = None

    async def load(self, code: str) -> State[Any] | None:
        if not (data := await self._store.run(partial(_read, code=code))):
            return None
        try:
            state = _DataUnpickler(io.BytesIO(zlib.decompress(b64decode(data)))).load()
        except Exception as error:
            log.warning("The snapshot of table %s is ignored: %s", code, type(error).__name__)
            return None
        return state if isinstance(state, State) and state.code == code else None

    def save_soon(self, state: State[Any]) -> None:
        cursor = state.cursor
        self._unsaved[state.code] = Cursor(cursor.position, 0, cursor.now), pickle.dumps(state)
        if not self._saving or self._saving.done():
            self._saving = asyncio.create_task(self._save())

    async def _save(self) -> None:
        while self._unsaved:
            code, (cursor, data) = self._unsaved.popitem()
            with suppress(Refusal):  # the store has logged it
                await self._store.run(partial(_write, code=code, cursor=cursor, data=data))

    async def close(self) -> None:
        if self._saving:
            await self._saving


def _read(db: Connection, code: str) -> str | None:
    *stamp, data = (read_note(db, SNAPSHOT + code) or "").split(" ")
    fits = len(stamp) == 3 and stamp[1].isdecimal() and stamp == _stamp(db, code, int(stamp[1]))
    return data if fits else None


def _write(db: Connection, code: str, cursor: Cursor, data: bytes) -> None:
    stamp = _stamp(db, code, cursor.position)
    if stamp[2] == repr(cursor.now):  # or the table has been erased meanwhile
        write_note(db, SNAPSHOT + code, " ".join([*stamp, b64encode(zlib.compress(data)).decode()]))


def _stamp(db: Connection, code: str, position: int) -> list[str]:
    """This code, and that entry of this log."""
    at = (
        select(entries.c.at)
        .filter_by(code=code, position=position)
        .where(entries.c.kind != EXPIRED)
    )
    return [_source_hash(), str(position), repr(db.scalar(at))]


@cache
def _source_hash() -> str:
    root, digest = Path(gamester.__file__).parent, hashlib.sha256(gamester.__version__.encode())
    for path in sorted(path for pattern in _SOURCES for path in root.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


class _DataUnpickler(pickle.Unpickler):
    """A database may be someone else's backup, so it can name no function and import nothing."""

    def find_class(self, module: str, name: str) -> type:
        found = getattr(sys.modules.get(module), name, None)
        if isinstance(found, type) and (
            found.__module__.startswith(_OUR_MODULES)
            or issubclass(found, Game)
            or (module, name) in _CONTAINERS
        ):
            return found
        raise pickle.UnpicklingError(f"{module}.{name}")
