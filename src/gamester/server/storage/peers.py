"""Keeping this process's tables in step with the other processes on one PostgreSQL."""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, bindparam, select, text
from sqlalchemy.dialects.postgresql import insert

from gamester.server.storage.commits import notify
from gamester.server.storage.notifications import Listener
from gamester.server.storage.schema import processes, visitors
from gamester.server.storage.store import Store
from gamester.tables.clock import Clock
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable
from gamester.tables.presence import Viewer, Visit

log = logging.getLogger("gamester")
ROUND_SECONDS = 2.0  # between looks at every table in memory, whatever has been notified
SILENCE_SECONDS = 10  # after which a process's visitors are taken to have left
FORGOTTEN_SECONDS = 3600
_LOOK = text("""
    SELECT asked.code,
        (SELECT max(position) FROM entries WHERE entries.code = asked.code),
        ARRAY(
            SELECT data FROM visitors JOIN processes ON processes.id = process
            WHERE visitors.code = asked.code AND process != :me AND seen_at > :alive
        )
    FROM unnest(CAST(:codes AS text[])) AS asked (code)
""")


class Peers:
    def __init__(self, store: Store, clock: Clock, tables: Mapping[str, LiveTable]) -> None:
        self._store, self._clock, self._tables = store, clock, tables
        self._id = secrets.token_hex(8)
        self._unsay = visitors.delete().filter_by(process=self._id)
        self._stirred: set[str] = set()
        self._woken = asyncio.Event()
        self._turn = asyncio.Lock()  # so that an old answer cannot follow a newer one
        self._seen_at = 0.0
        self._listener = Listener(store.engine, self._on_news)
        self._rounds = asyncio.create_task(self._go_round())

    def _on_news(self, news: str) -> None:
        """A table's code, and then its log's new length or the process whose visitors changed."""
        code, _, what = news.partition(" ")
        if live := self._tables.get(code):
            if what.isdecimal():
                live.reach(int(what))
            elif what != f"at {self._id}":
                self.stir(code)

    def stir(self, code: str) -> None:
        self._stirred.add(code)
        self._woken.set()

    async def _go_round(self) -> None:
        loop = asyncio.get_running_loop()
        next_round = 0.0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(next_round):
                    await self._woken.wait()
            self._woken.clear()
            codes, self._stirred = self._stirred, set()
            if loop.time() >= next_round:
                codes, next_round = set(self._tables), loop.time() + ROUND_SECONDS
            try:
                await self.compare_notes(codes)
            except Refusal:  # the store has told of it, and the next round covers every table
                pass
            except Exception:
                log.exception("The other processes could not be heard")

    async def compare_notes(self, codes: Collection[str]) -> None:
        """Say who is at these tables here; learn who is elsewhere, and how long the logs are."""
        async with self._turn:
            now = self._clock.now()
            tables = {code: live for code in codes if (live := self._tables.get(code))}
            if now - self._seen_at > SILENCE_SECONDS:  # we may have been forgotten
                for live in self._tables.values():
                    live.presence.untold |= bool(live.presence.own)
            told = {code: _told(live, now) for code, live in tables.items() if live.presence.untold}

            def exchange(db: Connection) -> list[tuple[str, int | None, list[str]]]:
                self._tell(db, told, now)
                asked = {"codes": list(tables), "me": self._id, "alive": now - SILENCE_SECONDS}
                return [(code, end, heard) for code, end, heard in db.execute(_LOOK, asked)]

            try:
                answers = await self._store.run(exchange)
            except Refusal:
                for code in told:
                    tables[code].presence.untold = True
                raise
            self._seen_at = now
            for code, end, heard in answers:
                live = tables[code]
                if not end:
                    live.end()
                elif heard and end > live.table.position:  # they may have only just joined
                    await live.catch_up()
                live.reach(end or 0)
                live.hear_of(_visits(live, heard))

    def _tell(self, db: Connection, told: Mapping[str, str], now: float) -> None:
        alive = insert(processes).values(id=self._id, seen_at=now)
        db.execute(alive.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))
        if told:
            db.execute(self._unsay.where(visitors.c.code.in_(told)))
            rows = [{"code": c, "process": self._id, "data": data} for c, data in told.items()]
            if rows := [row for row in rows if row["data"] != "[]"]:
                db.execute(visitors.insert(), rows)
            notify(db, [f"{code} at {self._id}" for code in told])

    async def tidy(self) -> None:
        """Delete what is said of tables that have left memory here, and by processes long dead."""
        dead = processes.c.seen_at < self._clock.now() - FORGOTTEN_SECONDS

        def delete(db: Connection) -> None:
            told = set(db.scalars(select(visitors.c.code).filter_by(process=self._id)))
            if gone := [{"code": code} for code in told if code not in self._tables]:
                db.execute(self._unsay.where(visitors.c.code == bindparam("code")), gone)
            if ids := db.scalars(processes.delete().where(dead).returning(processes.c.id)).all():
                db.execute(visitors.delete().where(visitors.c.process.in_(ids)))

        async with self._turn:
            await self._store.run(delete)

    async def close(self) -> None:
        def leave(db: Connection) -> None:
            db.execute(processes.delete().filter_by(id=self._id))
            mine = self._unsay.returning(visitors.c.code)
            notify(db, [f"{code} at {self._id}" for code in db.scalars(mine)])

        async with self._turn:
            self._rounds.cancel()
            await self._listener.stop()
            with suppress(Refusal):
                await self._store.run(leave)


def _told(live: LiveTable, now: float) -> str:
    live.presence.untold = False
    own = live.presence.own.items()
    here = [(who and who.id, *visit) for who, visit in own if visit.sockets or visit.until > now]
    return to_json(here).decode()


def _visits(live: LiveTable, heard: list[str]) -> dict[Viewer, Visit]:
    visits: dict[Viewer, Visit] = defaultdict(Visit)
    for data in heard:
        for member, sockets, until in from_json(data):
            viewer = None if member is None else live.table.members[member]
            so_far = visits[viewer]
            visits[viewer] = Visit(so_far.sockets + sockets, max(so_far.until, until))
    return visits
