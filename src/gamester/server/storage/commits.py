"""One transaction for many tables' appends, and what to do when it does not simply succeed."""

import time
from itertools import chain
from typing import NamedTuple

from sqlalchemy import Connection, Engine, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from gamester.server.storage.database import cause_of
from gamester.server.storage.notes import DELETED, write_note
from gamester.server.storage.schema import entries, tables
from gamester.tables.log.entries import EXPIRED
from gamester.tables.log.store import WriteConflict

CHANNEL = "gamester"
DOUBT_SECONDS = 5  # to find out whether a commit whose answer was lost took place
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', one) FROM unnest(CAST(:payloads AS text[])) AS one")
# Rows go to the driver as they are. Having SQLAlchemy bind each took longer than writing it.
_INSERT_ROWS = "INSERT INTO entries VALUES "
_MOST_ROWS = 32  # in one statement. The driver keeps a statement for each number of rows.
_INSERT_COLUMNS = """
    INSERT INTO entries
    SELECT * FROM unnest(%s::text[], %s::int[], %s::float8[], %s::text[], %s::text[])
"""


class Row(NamedTuple):
    code: str
    position: int
    at: float
    kind: str
    data: str


Append = tuple[Row, ...]
Outcome = Exception | None


class InDoubt(Exception):
    """The database vanished during a commit, and has not come back to say how it ended."""


def commit(engine: Engine, appends: list[Append]) -> list[Outcome]:
    """For each append: None if it is on disk, and otherwise why it is not."""
    outcomes: dict[int, Outcome] = {}
    # Every process takes rows in the same order, so no two can deadlock.
    waiting = dict(sorted(enumerate(appends), key=lambda pair: pair[1][0].code))
    doubt_ends = 0.0
    clashes, reconnected = 0, False
    while waiting:
        sent = False
        try:
            with engine.connect() as db:
                if clashes:
                    outcomes |= _settled(db, waiting, may_be_ours=bool(doubt_ends))
                    waiting = {n: rows for n, rows in waiting.items() if n not in outcomes}
                if waiting:
                    _insert(db, list(waiting.values()))
                    sent = True
                    db.commit()
            break
        except IntegrityError as error:
            clashes += 1
            if clashes > len(appends):  # each clash settles an append, unless the log is damaged
                outcomes |= dict.fromkeys(waiting, error)
                break
        except Exception as error:  # whatever it is, those who wait must hear of it
            lost = isinstance(error, DBAPIError) and error.connection_invalidated
            if lost and sent and not doubt_ends:
                doubt_ends = time.monotonic() + DOUBT_SECONDS
            # Writing the same rows again settles a doubt: they either go in or are found there.
            if time.monotonic() < doubt_ends:
                time.sleep(0.1)
            elif lost and not reconnected:
                reconnected = True
            else:
                failure = InDoubt(cause_of(error)) if doubt_ends else error
                outcomes |= dict.fromkeys(waiting, failure)
                break
    return [outcomes.get(n) for n in range(len(appends))]


def _insert(db: Connection, appends: list[Append]) -> None:
    rows = [row for append in appends for row in append]
    if db.dialect.name == "sqlite":
        # Not `executemany`, which must win the interpreter back from the loop after each row.
        for first in range(0, len(rows), _MOST_ROWS):
            some = rows[first : first + _MOST_ROWS]
            marks = ",".join(["(?, ?, ?, ?, ?)"] * len(some))
            db.exec_driver_sql(_INSERT_ROWS + marks, tuple(chain.from_iterable(some)))
    else:
        db.exec_driver_sql(_INSERT_COLUMNS, tuple(map(list, zip(*rows, strict=True))))
        notify(db, [f"{append[-1].code} {append[-1].position}" for append in appends])
    if opened := [{"code": row.code, "opened_at": row.at} for row in rows if row.position == 1]:
        db.execute(tables.insert(), opened)
    for append in appends:
        if append[-1].kind == EXPIRED:
            write_note(db, DELETED + append[-1].code, "")


def notify(db: Connection, payloads: list[str]) -> None:
    """Wake the other processes, once this transaction has committed."""
    db.execute(_NOTIFY, {"payloads": payloads})


def _settled(db: Connection, waiting: dict[int, Append], may_be_ours: bool) -> dict[int, Outcome]:
    """The appends whose place is taken: by another's rows, or by their own."""
    outcomes: dict[int, Outcome] = {}
    codes = set()
    for n, rows in waiting.items():
        code, first = rows[0].code, rows[0].position
        places = entries.c.position.between(first, rows[-1].position)
        query = select(entries).where(entries.c.code == code, places).order_by(entries.c.position)
        found = tuple(map(tuple, db.execute(query)))
        if found or code in codes:
            outcomes[n] = None if may_be_ours and found == rows else WriteConflict()
        codes.add(code)
    return outcomes
