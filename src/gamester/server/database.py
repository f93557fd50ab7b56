"""Opening a database and bringing its schema up to date."""

from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import SQLAlchemyError

from gamester.core.errors import GamesterError, Phrase


def open_database(place: str | None) -> Engine:
    """`place` is a SQLite file or a database's URL; None is a file in the user's data folder."""
    try:
        engine = create_engine(_url(place), hide_parameters=True)
        if engine.dialect.name == "sqlite":
            if engine.url.database in (None, "", ":memory:"):
                raise GamesterError("bad_database", Phrase("The database must be on disk."))
            event.listen(engine, "connect", _make_durable)
        _migrate(engine)
    except CommandError:
        problem = Phrase("This database was written by a newer Gamester. Upgrade to open it.")
        raise GamesterError("bad_database", problem) from None
    except (SQLAlchemyError, OSError, ImportError) as error:
        cause = getattr(error, "orig", error)
        problem = Phrase("The database cannot be opened: {cause}.", cause=cause)
        raise GamesterError("bad_database", problem) from None
    return engine


def _url(place: str | None) -> URL | str:
    if place and "://" in place:
        return place
    path = Path(place or platformdirs.user_data_path("gamester") / "tables.db").expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    return URL.create("sqlite", database=str(path))


def _make_durable(connection: Any, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _migrate(engine: Engine) -> None:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":  # whose driver would commit each CREATE by itself
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
