"""The tables' logs on disk. Appends that arrive during one commit share the next."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from gamester.core.errors import Phrase
from gamester.server.refusals import Refusal
from gamester.server.schema import entries, notes

log = logging.getLogger("gamester")
Result = TypeVar("Result")
Rows = list[dict[str, Any]]
_INSERT = entries.insert()


class Entry(NamedTuple):
    """One thing that happened at a table. Kinds and their data must stay readable for ever."""

    kind: str
    at: float
    data: dict[str, Any]


class Overtaken(Exception):
    """Another process has appended to this table's log first."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writer = ThreadPoolExecutor(1, "store")
        self._queue: list[tuple[Rows, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, code: str, after: int, new: Sequence[Entry]) -> None:
        """Returns once all of them are on disk, straight after position `after`. Or none is."""
        rows = [
            {"code": code, "position": n, "at": at, "kind": kind, "data": to_json(data).decode()}
            for n, (kind, at, data) in enumerate(new, after + 1)
        ]
        written = asyncio.get_running_loop().create_future()
        self._queue.append((rows, written))
        if not self._flushing:
            self._flushing = asyncio.create_task(self._flush())
        await written

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            group, self._queue = self._queue, []
            appends = [rows for rows, _ in group]
            failures = await loop.run_in_executor(self._writer, self._commit, appends)
            for (_, written), failure in zip(group, failures, strict=True):
                if written.cancelled():
                    continue
                if failure:
                    written.set_exception(failure)
                else:
                    written.set_result(None)
        self._flushing = None

    def _commit(self, appends: list[Rows]) -> list[Exception | None]:
        try:
            with self.engine.begin() as connection:
                connection.execute(_INSERT, [row for rows in appends for row in rows])
        except IntegrityError:
            if len(appends) == 1:
                return [Overtaken()]
            return [self._commit([rows])[0] for rows in appends]
        except Exception as error:  # whatever it is, those who wait must hear of it
            return [_unavailable(error)] * len(appends)
        return [None] * len(appends)

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        query = (
            select(entries.c.kind, entries.c.at, entries.c.data)
            .where(entries.c.code == code, entries.c.position > after)
            .order_by(entries.c.position)
        )
        return await self._run(
            lambda db: [Entry(kind, at, from_json(data)) for kind, at, data in db.execute(query)]
        )

    async def check(self) -> None:
        await self._run(lambda db: db.scalar(select(entries.c.position).limit(1)))

    async def note(self, name: str) -> str | None:
        query = select(notes.c.value).where(notes.c.name == name)
        value: str | None = await self._run(lambda db: db.scalar(query))
        return value

    async def set_note(self, name: str, value: str | None) -> None:
        def replace(db: Connection) -> None:
            db.execute(notes.delete().where(notes.c.name == name))
            if value is not None:
                db.execute(notes.insert().values(name=name, value=value))

        await self._run(replace)

    async def _run(self, work: Callable[[Connection], Result]) -> Result:
        def in_transaction() -> Result:
            with self.engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.to_thread(in_transaction)
        except SQLAlchemyError as error:
            raise _unavailable(error) from None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self.engine.dispose()


def _unavailable(error: Exception) -> Refusal:
    log.error("The database failed: %s", getattr(error, "orig", error))
    problem = Phrase("The server cannot reach its database. Nothing has changed; try again.")
    return Refusal("unavailable", problem)
