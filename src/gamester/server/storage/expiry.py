"""`--keep-days`: deleting the tables that are not kept, and have not changed for that long."""

import logging
from collections.abc import Container
from contextlib import suppress

from sqlalchemy import case, false, func, select

from gamester.server.storage.schema import entries, log_ends
from gamester.server.storage.store import SqlStore
from gamester.tables.log.entries import EXPIRED, Entry
from gamester.tables.log.store import WriteConflict

log = logging.getLogger("gamester")
DAY = 86_400


async def expire(store: SqlStore, now: float, keep_days: int, in_use: Container[str]) -> None:
    end, cutoff = log_ends.c, now - keep_days * DAY
    keeping = (
        select(entries.c.kind)
        .where(entries.c.code == end.code, entries.c.kind.in_(["kept", "let_go"]))
        .order_by(entries.c.position.desc())
        .limit(1)
        .scalar_subquery()
    )
    # A CASE, so that only the logs of idle tables are searched.
    not_kept = case((end.at < cutoff, func.coalesce(keeping, "") != "kept"), else_=false())
    idle = select(end.code, end.position, end.at).where(
        end.opened_at < cutoff, end.kind != EXPIRED, not_kept
    )
    for code, position, at in await store.run(lambda db: db.execute(idle).all()):
        if code not in in_use:
            with suppress(WriteConflict):  # a move has saved it, or another process was first
                await store.append(code, position, [Entry(EXPIRED, now, {})])
                # A warning, so that it shows at a terminal too.
                line = "Deleted table %s, unused for %d days (--keep-days %d)"
                log.warning(line, code, (now - at) // DAY, keep_days)
