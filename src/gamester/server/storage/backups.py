"""A copy of the database as it stood at one moment, taken while servers write to it."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL

from gamester.core.errors import GamesterError, Phrase
from gamester.server.storage.database import database_url, existing_file, expanded


def back_up(place: str | None, typed: str) -> Path:
    """`typed` is a new file, or a folder to make one in. The copy appears whole or not at all."""
    url, target = database_url(place), expanded(typed)
    sqlite = url.get_backend_name() == "sqlite"
    try:
        if typed.endswith(("/", os.sep)) or target.is_dir():
            target /= f"gamester-{datetime.now():%Y-%m-%d-%H%M%S}.{'db' if sqlite else 'dump'}"
        if target.exists():
            raise _refusal(Phrase("{file} exists already. Choose another name.", file=target))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".gamester-", dir=target.parent) as folder:
            copy = Path(folder, "copy")
            copy.touch(0o600)  # it shows every pack
            (_copy_sqlite if sqlite else _dump_postgres)(url, copy)
            with copy.open("rb+") as written:
                os.fsync(written.fileno())
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise _failure(getattr(error, "strerror", None) or str(error)) from None
    return target


def _copy_sqlite(url: URL, copy: Path) -> None:
    # Unlike a copy of the file, this takes the moves that are still in the write-ahead log.
    with closing(sqlite3.connect(existing_file(url))) as database:
        database.execute("SELECT 1 FROM entries LIMIT 1")
        database.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(copy)])


def _dump_postgres(url: URL, copy: Path) -> None:
    from psycopg.conninfo import make_conninfo

    if not (pg_dump := shutil.which("pg_dump")):
        raise _refusal(Phrase("This needs pg_dump, which comes with PostgreSQL's client."))
    asked = {"dbname": url.database, "user": url.username, "password": url.password, **url.query}
    named = {name: str(value) for name, value in asked.items() if value}
    # Not on the command line, where every user of this machine could read it.
    secret = {"PGPASSWORD": named.pop("password")} if "password" in named else {}
    command = [pg_dump, "--format=custom", "--no-password", f"--file={copy}"]
    dumped = subprocess.run(
        [*command, f"--dbname={make_conninfo(**named)}"],
        env=os.environ | secret,
        capture_output=True,
        errors="replace",
        check=False,
    )
    if dumped.returncode:
        raise _failure(dumped.stderr.strip().partition("\n")[0])


def _refusal(problem: Phrase) -> GamesterError:
    return GamesterError("backup_failed", problem)


def _failure(cause: str) -> GamesterError:
    return _refusal(Phrase("No backup was made: {cause}.", cause=cause.rstrip(".")))
