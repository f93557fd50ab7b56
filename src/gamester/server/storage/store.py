"""The tables' logs on disk. Appends that arrive during one commit share the next."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, bindparam, select, text
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from gamester.core.errors import Phrase
from gamester.server.storage import schema
from gamester.server.storage.batches import Batches
from gamester.server.storage.commits import Append, InDoubt, Outcome, Row, commit
from gamester.server.storage.database import cause_of
from gamester.server.storage.notes import delete_note, read_note, write_note
from gamester.tables.errors import Refusal
from gamester.tables.log.entries import Entry
from gamester.tables.log.store import WriteConflict, unavailable

log = logging.getLogger("gamester")
Result = TypeVar("Result")
READERS = 3
SECONDS_BETWEEN_ERROR_LOGS = 5
_READ = (
    select(schema.entries.c.kind, schema.entries.c.at, schema.entries.c.data)
    .where(
        schema.entries.c.code == bindparam("code"), schema.entries.c.position > bindparam("after")
    )
    .order_by(schema.entries.c.position)
)
_LENGTHS = text("""
    SELECT asked.code, (SELECT max(position) FROM entries WHERE entries.code = asked.code)
    FROM unnest(CAST(:codes AS text[])) AS asked (code)
""")


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"  # with other processes, perhaps
        self.commits = self.moves_written = self.failures = 0
        self._machine = f"{socket.gethostname()} " if self.shared else ""
        self._appends = Batches("writer", self._commit)
        self._lengths = Batches("lengths", self._read_lengths)
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._quiet_until = 0.0

    async def append(self, code: str, after: int, entries: Sequence[Entry]) -> None:
        """Returns once all of them are on disk, straight after position `after`. Or none is."""
        rows = [
            Row(code, position, at, kind, to_json(data).decode())
            for position, (kind, at, data) in enumerate(entries, after + 1)
        ]
        if failure := await self._appends.submit(tuple(rows)):
            raise failure if isinstance(failure, WriteConflict) else self._unavailable(failure)
        self.moves_written += [row.kind for row in rows].count("moved")

    def _commit(self, appends: list[Append]) -> list[Outcome]:
        outcomes = commit(self.engine, appends)
        self.commits += None in outcomes
        return outcomes

    async def length(self, code: str) -> int:
        """Of a log in a shared database, at some moment after this call."""
        try:
            return await self._lengths.submit(code)
        except SQLAlchemyError as error:
            raise self._unavailable(error) from None

    def _read_lengths(self, codes: list[str]) -> list[int]:
        rows = self._transact(lambda db: db.execute(_LENGTHS, {"codes": codes}).all())
        lengths = {code: length or 0 for code, length in rows}
        return [lengths[code] for code in codes]

    async def read(self, code: str, after: int = 0, most: int | None = None) -> list[Entry]:
        def fetch(db: Connection) -> list[Entry]:
            rows = db.execute(_READ.limit(most), {"code": code, "after": after}).all()
            return [Entry(kind, at, from_json(data)) for kind, at, data in rows]

        return await self.run(fetch)

    async def check(self) -> None:
        await self.run(lambda db: db.scalar(select(schema.entries.c.position).limit(1)))

    async def note(self, name: str) -> str | None:
        """One of this machine's own."""
        return await self.run(partial(read_note, name=self._machine + name))

    async def set_note(self, name: str, value: str | None) -> None:
        if value is None:
            await self.run(partial(delete_note, name=self._machine + name))
        else:
            await self.run(partial(write_note, name=self._machine + name, value=value))

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """One transaction, off the event loop. It must be safe to repeat."""
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._readers, self._transact, work)
        except SQLAlchemyError as error:
            raise self._unavailable(error) from None

    def _transact(self, work: Callable[[Connection], Result], again: bool = True) -> Result:
        try:
            with self.engine.begin() as db:
                return work(db)
        except DBAPIError as error:
            if again and error.connection_invalidated:  # it is from before a restart
                return self._transact(work, again=False)
            raise

    def _unavailable(self, error: Exception) -> Refusal:
        self.failures += 1
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + SECONDS_BETWEEN_ERROR_LOGS
            log.error("The database failed: %s", cause_of(error))
        if isinstance(error, InDoubt):
            problem = Phrase("The database went away while saving, so this may have been saved.")
            return Refusal("unavailable", problem)
        return unavailable()

    async def close(self) -> None:
        await self._appends.close()
        await self._lengths.close()
        self._readers.shutdown()
        self.engine.dispose()
