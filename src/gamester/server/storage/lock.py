"""One server to a SQLite file: a second would keep its own copy of each table, and disagree."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from gamester.core.errors import GamesterError, Phrase
from gamester.server.storage.database import cannot_open, database_url


class AlreadyRunning(GamesterError):
    def __init__(self, database: Path, url: str) -> None:
        """`url` is empty while the other server is still starting."""
        problem = Phrase(
            "Another Gamester is using {file}. Stop it, or name another database with --db.",
            file=database,
        )
        super().__init__("database_in_use", problem)
        self.url = url


def _url_file(url: URL) -> Path:
    return Path(f"{url.database}.url")


def has_sole_server(url: URL) -> bool:
    """Or had one that crashed. Trying the lock would turn away a server that is just starting."""
    return url.drivername == "sqlite" and _url_file(url).exists()


@contextmanager
def sole_server(place: str | None) -> Iterator[Callable[[str], object]]:
    """Gives a function that records this server's URL, for a second server to find."""
    url = database_url(place)
    if url.drivername != "sqlite":
        yield lambda _: None
        return
    database = Path(url.database or "")
    lock, url_file = FileLock(f"{database}.lock", mode=0o600), _url_file(url)
    try:
        lock.acquire(blocking=False)
        url_file.write_text("")
    except Timeout:
        running = ""
        with suppress(OSError):
            running = url_file.read_text("utf-8")
        raise AlreadyRunning(database, running) from None
    except OSError as error:
        raise cannot_open(error) from None
    try:
        yield lambda address: url_file.write_text(address, "utf-8")
    finally:
        url_file.unlink(missing_ok=True)
        lock.release()
