"""How a deleted table leaves the database, whoever has deleted it.

1. Its log is ended with an `expired` entry, like any change, so a move that comes at the last
   moment either goes in first or is refused. The same commit leaves a `DELETED` note.
2. A server finds the note, stops serving the table, and erases the log.
3. The first and last rows stay for a while, empty. They keep the code from a new table, and stop
   a process that has not yet heard from writing past the end.
"""

import time
from collections.abc import Iterable
from functools import partial

from sqlalchemy import Connection, Engine, func, select

from gamester.server.storage import commits
from gamester.server.storage.database import cannot_open, empty_write_ahead_log
from gamester.server.storage.notes import DELETED, SNAPSHOT, delete_note, read_note
from gamester.server.storage.schema import entries, log_ends, tables
from gamester.server.storage.store import SqlStore
from gamester.tables.errors import no_such_table
from gamester.tables.log.entries import EXPIRED
from gamester.tables.log.store import WriteConflict
from gamester.tables.tokens import read_code

GRACE_SECONDS = 1800
# Erasing holds SQLite's one write lock, so it goes in short steps with room for moves between.
ROWS_AT_ONCE, TABLES_AT_ONCE, PAUSE_SECONDS = 2000, 100, 0.02
SERVER_WAIT_SECONDS = 5


def erase_some(db: Connection, codes: Iterable[str]) -> list[str]:
    """One step. Gives the codes whose logs have nothing more to erase."""
    finished, room = [], ROWS_AT_ONCE
    for code in list(codes)[:TABLES_AT_ONCE]:
        last = db.execute(select(log_ends).filter_by(code=code)).first()
        if last and last.kind == EXPIRED:
            delete_note(db, SNAPSHOT + code)
            body = entries.c.code == code, entries.c.position < last.position
            # From the end, so that a process that is loading the log finds no gap in it.
            top = db.scalar(select(func.max(entries.c.position)).where(*body)) or 1
            floor = max(1, top - room)
            db.execute(entries.delete().where(*body, entries.c.position > floor))
            if floor > 1:
                break
            db.execute(entries.update().where(*body).values(kind=EXPIRED, data="{}"))
            room -= top - floor
        finished.append(code)
    return finished


async def free_codes(store: SqlStore, now: float) -> None:
    """Remove what is left of the logs that ended long enough ago."""
    cutoff = now - GRACE_SECONDS
    ended = select(log_ends.c.code).where(log_ends.c.kind == EXPIRED, log_ends.c.at < cutoff)
    for code in await store.run(lambda db: db.scalars(ended).all()):
        await store.run(partial(_free_code, code=code, cutoff=cutoff))


def _free_code(db: Connection, code: str, cutoff: float) -> None:
    """Unless another process has done so, after which the code may belong to a new table."""
    old = tables.delete().where(tables.c.code == code, tables.c.opened_at < cutoff)
    if db.execute(old).rowcount:
        db.execute(entries.delete().where(entries.c.code == code))
        delete_note(db, DELETED + code)
        delete_note(db, SNAPSHOT + code)


def delete_table(engine: Engine, typed: str, *, wait_for_server: bool) -> str:
    """From outside any server. Gives the table's code."""
    code = read_code(typed)
    if not (code.isalpha() and _end_log(engine, code)):
        raise no_such_table(typed)
    while True:
        with engine.begin() as db:
            if erase_some(db, [code]):
                break
        time.sleep(PAUSE_SECONDS)
    deadline = time.monotonic() + SERVER_WAIT_SECONDS
    with engine.connect() as db:
        while wait_for_server and time.monotonic() < deadline:
            if read_note(db, DELETED + code) is None:
                break
            time.sleep(PAUSE_SECONDS)
        empty_write_ahead_log(db)
    return code


def _end_log(engine: Engine, code: str) -> bool:
    """False if there is no such table."""
    while True:
        with engine.connect() as db:
            last = db.execute(select(log_ends).filter_by(code=code)).first()
        if not last or last.kind == EXPIRED:
            return False
        end = commits.Row(code, last.position + 1, time.time(), EXPIRED, "{}")
        [failure] = commits.commit(engine, [(end,)])
        if not failure:
            return True
        if not isinstance(failure, WriteConflict):  # which only means that a move came first
            raise cannot_open(failure)
