"""Deleting the tables that nobody has played at for a long time, and that are not kept.

A log is first ended with an entry, like any change, so a move that comes at the last moment
either saves the table or is refused. Its rows go later, when every process has seen that entry.
"""

from collections.abc import Container
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, case, false, func, select

from gamester.server.storage.schema import entries, tables
from gamester.server.storage.store import SqlStore
from gamester.tables.log import EXPIRED, new_entry
from gamester.tables.store import WriteConflict

GRACE_SECONDS = 1800


async def expire(store: SqlStore, now: float, keep_seconds: float, in_use: Container[str]) -> None:
    log = entries.alias()
    end = select(func.max(log.c.position)).where(log.c.code == tables.c.code).scalar_subquery()
    cutoff = now - keep_seconds
    ended = (entries.c.kind == EXPIRED) & (entries.c.at < now - GRACE_SECONDS)
    keeping = (
        select(log.c.kind)
        .where(log.c.code == tables.c.code, log.c.kind.in_(["kept", "let_go"]))
        .order_by(log.c.position.desc())
        .limit(1)
        .scalar_subquery()
    )
    # A CASE, so that only the logs of idle tables are searched.
    not_kept = case((entries.c.at < cutoff, func.coalesce(keeping, "") != "kept"), else_=false())
    idle = (entries.c.kind != EXPIRED) & not_kept
    last_entries = (
        select(entries.c.code, entries.c.position, entries.c.kind)
        .join_from(tables, entries, (entries.c.code == tables.c.code) & (entries.c.position == end))
        .where(tables.c.opened_at < cutoff, ended | idle)
    )
    for code, position, kind in await store.run(lambda db: db.execute(last_entries).all()):
        if kind == EXPIRED:
            await store.run(partial(_delete, code=code, cutoff=cutoff))
        elif code not in in_use:
            with suppress(WriteConflict):
                await store.append(code, position, [new_entry(EXPIRED, now, {})])


def _delete(db: Connection, code: str, cutoff: float) -> None:
    """Unless another process has done so, after which the code may belong to a new table."""
    old = tables.delete().where(tables.c.code == code, tables.c.opened_at < cutoff)
    if db.execute(old).rowcount:
        db.execute(entries.delete().where(entries.c.code == code))
