"""Opening a database and bringing its schema up to date."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from gamester.analysis.extras import needing_extra
from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.server.storage import schema

TIMEOUT = 3  # seconds, for a lock or a connection
_POSTGRES = re.compile(r"\s*postgres(ql)?(\+\w+)?://", re.IGNORECASE)
_SCHEMA_LOCK = int.from_bytes(b"gamester")
# A server that has vanished must become an error, and not a wait without end.
_LIBPQ_DEFAULTS = {
    "application_name": "gamester",
    "client_encoding": "utf8",
    "connect_timeout": TIMEOUT,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}


def database_url(place: str | None) -> URL:
    """`place` is a SQLite file or a PostgreSQL URL; None is a file in the user's data folder."""
    if place and _POSTGRES.match(place):
        return _postgres_url(place)
    if place and "://" in place:
        if not place.startswith("sqlite:///"):
            raise _unreadable_url()
        place = place.removeprefix("sqlite:///") or ":memory:"
    if place == ":memory:":
        raise GamesterError("bad_database", Phrase("The database must be on disk."))
    path = expanded(place or str(platformdirs.user_data_path("gamester") / "tables.db"))
    return URL.create("sqlite", database=os.path.realpath(path))


def expanded(typed: str) -> Path:
    """With a home folder in place of `~` or `~user`."""
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        problem = Phrase("“{name}” is nobody's home folder.", name=quoted(Path(typed).parts[0]))
        raise GamesterError("bad_database", problem) from None


def existing_file(url: URL) -> Path:
    if not (file := Path(url.database or "")).is_file():
        problem = Phrase("There is no database at {file}. Name it with --db.", file=file)
        raise GamesterError("bad_database", problem)
    return file


@contextmanager
def existing_database(place: str | None) -> Iterator[Engine]:
    """For a command that runs beside the server. It makes no database, and upgrades none."""
    url = database_url(place)
    try:
        if url.drivername == "sqlite":
            existing_file(url)
        engine = _engine(url)
        try:
            with engine.connect() as db:
                if not _revision(db):
                    problem = Phrase("No Gamester has used this database. Name another with --db.")
                    raise GamesterError("bad_database", problem)
            yield engine
        finally:
            engine.dispose()
    except (SQLAlchemyError, OSError) as error:
        raise cannot_open(error) from None


def open_database(place: str | None) -> Engine:
    """For a server, which makes the database or upgrades it as need be."""
    url = database_url(place)
    try:
        if url.drivername == "sqlite":
            _make_private(Path(url.database or ""))
        engine = _engine(url)
        try:
            _bring_up_to_date(engine)
        finally:
            engine.dispose()
    except (SQLAlchemyError, OSError) as error:
        raise cannot_open(error) from None
    return engine


def cannot_open(error: Exception) -> GamesterError:
    problem = Phrase("The database cannot be opened: {cause}.", cause=cause_of(error))
    return GamesterError("bad_database", problem)


def cause_of(error: Exception) -> str:
    """The driver's own words, on one line and without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


def _postgres_url(place: str) -> URL:
    with needing_extra("postgres"):
        import psycopg
    try:  # by libpq, so that whatever psql takes is taken here
        parts = psycopg.conninfo.conninfo_to_dict(_POSTGRES.sub("postgresql://", place, 1).strip())
    except (psycopg.Error, UnicodeError):  # whose message would repeat the password
        raise _unreadable_url() from None
    rest = {key: str(value) for key, value in parts.items()}
    user, password, name = (rest.pop(key, None) for key in ("user", "password", "dbname"))
    return URL.create("postgresql+psycopg", user, password, database=name, query=rest)


def _engine(url: URL) -> Engine:
    if url.drivername == "sqlite":
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": TIMEOUT})
        event.listen(engine, "connect", _set_up_sqlite)
    else:
        defaults = {key: value for key, value in _LIBPQ_DEFAULTS.items() if key not in url.query}
        engine = create_engine(url, hide_parameters=True, connect_args=defaults)
        event.listen(engine, "connect", _limit_waits)
    return engine


def _make_private(database: Path) -> None:
    """It holds every pack. SQLite gives a new write-ahead log the database's own mode."""
    database.parent.mkdir(parents=True, exist_ok=True)
    if not database.exists():
        database.touch(0o600)
    for file in database, Path(f"{database}-wal"):
        with suppress(OSError):  # it is another user's, or there is no log
            if file.is_file():
                file.chmod(file.stat().st_mode & 0o700)


def _unreadable_url() -> GamesterError:
    problem = Phrase("The database must be a file, or a URL such as postgresql://user@host/name.")
    return GamesterError("bad_database", problem)


def _set_up_sqlite(db: Any, _: object) -> None:
    db.execute("PRAGMA page_size = 1024")  # of a new file. Each move rewrites a page.
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # without which macOS leaves a commit in the disk's cache
    db.execute("PRAGMA cache_size = -512")  # in KB. A log is read once, and then only added to.
    db.execute("PRAGMA secure_delete = ON")  # or a deleted table's names would stay in the file


def empty_write_ahead_log(db: Connection) -> None:
    """SQLite's keeps copies of deleted rows. Moves would wait while this did, so it never waits."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("PRAGMA busy_timeout = 0")
        try:
            db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
        finally:
            db.exec_driver_sql(f"PRAGMA busy_timeout = {TIMEOUT * 1000}")


def _limit_waits(db: Any, _: object) -> None:
    """A process that freezes in mid-write must not hold up the others for long."""
    db.execute(f"SET lock_timeout = '{TIMEOUT}s'")
    db.execute("SET idle_in_transaction_session_timeout = '10s'")
    db.commit()


def _bring_up_to_date(engine: Engine) -> None:
    sqlite = engine.dialect.name == "sqlite"
    with engine.connect() as db:
        if _revision(db) != schema.REVISION:
            if sqlite:  # whose driver would commit each CREATE by itself
                db.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                db.exec_driver_sql("SET LOCAL lock_timeout = 0")
                db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
            revision = _revision(db)  # again: another process may have held the lock
            if not revision:
                _create(db)
            elif revision != schema.REVISION:
                migrate(db)
            db.commit()
        if sqlite:  # only now, as it writes to the file
            db.exec_driver_sql("PRAGMA journal_mode = WAL")


def _revision(db: Connection) -> str | None:
    if not inspect(db).has_table("alembic_version"):
        return None
    revision: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision > schema.REVISION:
        problem = Phrase("This database was written by a newer Gamester. Upgrade to open it.")
        raise GamesterError("bad_database", problem)
    return revision


def _create(db: Connection) -> None:
    """What the migrations would build, without the 10 MB that Alembic keeps once it is loaded."""
    schema.metadata.create_all(db, checkfirst=False)
    db.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    db.execute(text("INSERT INTO alembic_version VALUES (:new)"), {"new": schema.REVISION})


def migrate(db: Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": db})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise SQLAlchemyError(error) from None
