"""Keeping this process's tables in step with the other processes on one PostgreSQL.

Each process drafts a change on its own copy, and the first to append at a position wins. Timers and
bots run in all of them. NOTIFY wakes the sockets, and a periodic check covers a lost notification.
Each process writes the presence of its own visitors, who have left once it falls silent.
"""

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
from gamester.server.storage.store import SqlStore
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable
from gamester.tables.log.clock import Clock
from gamester.tables.log.live_log import AnyLog
from gamester.tables.roster.members import Viewer
from gamester.tables.roster.presence import Visit

log = logging.getLogger("gamester")
ROUND_SECONDS = 2.0  # between looks at every table in memory, whatever has been notified
SILENCE_SECONDS = 10  # after which a process's visitors are taken to have left
FORGOTTEN_SECONDS = 3600
_READ_PEERS = text("""
    SELECT asked.code,
        (SELECT max(position) FROM entries WHERE entries.code = asked.code),
        ARRAY(
            SELECT data FROM visitors JOIN processes ON processes.id = process
            WHERE visitors.code = asked.code AND process != :me AND seen_at > :alive
        )
    FROM unnest(CAST(:codes AS text[])) AS asked (code)
""")


class PeerSync:
    def __init__(self, store: SqlStore, clock: Clock, tables: Mapping[str, AnyLog]) -> None:
        self._store, self._clock, self._tables = store, clock, tables
        self._id = secrets.token_hex(8)
        self._delete_own = visitors.delete().filter_by(process=self._id)
        self._to_sync: set[str] = set()
        self._woken = asyncio.Event()
        self._lock = asyncio.Lock()  # so that an old answer cannot follow a newer one
        self._seen_at = 0.0
        self._listener = Listener(store.engine, self._on_notification)
        self._rounds = asyncio.create_task(self._sync_regularly())

    def _on_notification(self, payload: str) -> None:
        """A table's code, and then its log's new length or the process whose visitors changed."""
        code, _, what = payload.partition(" ")
        if live := self._tables.get(code):
            if what.isdecimal():
                live.catch_up_soon(int(what))
            elif what != f"at {self._id}":
                self.sync_soon(code)

    def sync_soon(self, code: str) -> None:
        self._to_sync.add(code)
        self._woken.set()

    async def _sync_regularly(self) -> None:
        loop = asyncio.get_running_loop()
        next_round = 0.0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(next_round):
                    await self._woken.wait()
            self._woken.clear()
            codes, self._to_sync = self._to_sync, set()
            if loop.time() >= next_round:
                codes, next_round = set(self._tables), loop.time() + ROUND_SECONDS
            try:
                await self.sync(codes)
            except Refusal:  # the store has logged it, and the next round covers every table
                pass
            except Exception:
                log.exception("The other processes could not be heard")

    async def sync(self, codes: Collection[str]) -> None:
        """Say who is at these tables here; learn who is elsewhere, and how long the logs are."""
        async with self._lock:
            now = self._clock.now()
            tables = {code: live for code in codes if (live := self._tables.get(code))}
            if now - self._seen_at > SILENCE_SECONDS:  # we may have been forgotten
                for live in _with_presence(self._tables).values():
                    live.presence.unpublished |= bool(live.presence.local)
            visited = _with_presence(tables)
            published = {
                code: _presence_json(live, now)
                for code, live in visited.items()
                if live.presence.unpublished
            }

            def exchange(db: Connection) -> list[tuple[str, int | None, list[str]]]:
                self._publish(db, published, now)
                asked = {"codes": list(tables), "me": self._id, "alive": now - SILENCE_SECONDS}
                return [(code, end, remote) for code, end, remote in db.execute(_READ_PEERS, asked)]

            try:
                answers = await self._store.run(exchange)
            except Refusal:
                for code in published:
                    visited[code].presence.unpublished = True
                raise
            self._seen_at = now
            for code, end, remote in answers:
                each = tables[code]
                if not end:
                    each.expire()
                elif remote and end > each.state.cursor.position:  # they may have only just joined
                    await each.catch_up()
                each.catch_up_soon(end or 0)
                if code in visited:
                    visited[code].set_remote_presence(_visits(visited[code], remote))

    def _publish(self, db: Connection, published: Mapping[str, str], now: float) -> None:
        alive = insert(processes).values(id=self._id, seen_at=now)
        db.execute(alive.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))
        if published:
            db.execute(self._delete_own.where(visitors.c.code.in_(published)))
            rows = [{"code": c, "process": self._id, "data": data} for c, data in published.items()]
            if rows := [row for row in rows if row["data"] != "[]"]:
                db.execute(visitors.insert(), rows)
            notify(db, [f"{code} at {self._id}" for code in published])

    async def clean_up(self) -> None:
        """Delete what is said of tables that have left memory here, and by processes long dead."""
        dead = processes.c.seen_at < self._clock.now() - FORGOTTEN_SECONDS

        def delete(db: Connection) -> None:
            published = set(db.scalars(select(visitors.c.code).filter_by(process=self._id)))
            if gone := [{"code": code} for code in published if code not in self._tables]:
                db.execute(self._delete_own.where(visitors.c.code == bindparam("code")), gone)
            if ids := db.scalars(processes.delete().where(dead).returning(processes.c.id)).all():
                db.execute(visitors.delete().where(visitors.c.process.in_(ids)))

        async with self._lock:
            await self._store.run(delete)

    async def close(self) -> None:
        def leave(db: Connection) -> None:
            db.execute(processes.delete().filter_by(id=self._id))
            mine = self._delete_own.returning(visitors.c.code)
            notify(db, [f"{code} at {self._id}" for code in db.scalars(mine)])

        async with self._lock:
            self._rounds.cancel()
            await self._listener.stop()
            with suppress(Refusal):
                await self._store.run(leave)


def _with_presence(logs: Mapping[str, AnyLog]) -> dict[str, LiveTable]:
    return {code: live for code, live in logs.items() if isinstance(live, LiveTable)}


def _presence_json(live: LiveTable, now: float) -> str:
    live.presence.unpublished = False
    local = live.presence.local.items()
    here = [(who and who.id, *visit) for who, visit in local if visit.sockets or visit.until > now]
    return to_json(here).decode()


def _visits(live: LiveTable, remote: list[str]) -> dict[Viewer, Visit]:
    visits: dict[Viewer, Visit] = defaultdict(Visit)
    for data in remote:
        for member, sockets, until in from_json(data):
            viewer = None if member is None else live.table.roster.members[member]
            so_far = visits[viewer]
            visits[viewer] = Visit(so_far.sockets + sockets, max(so_far.until, until))
    return visits
