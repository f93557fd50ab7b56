"""`gamester serve`: the table server."""

import os
import sys
import threading
import time
from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gamester.cli.shared import Lang, summary, words_of
from gamester.core.errors import GamesterError
from gamester.words import Words

if TYPE_CHECKING:
    from gamester.server.network import Network

SUMMARY = summary("Run the table server, for browsers, terminals and bots.")


class Level(StrEnum):
    error = "error"
    warning = "warning"
    info = "info"
    debug = "debug"


def _setting(flag: str, metavar: str | None, help: str, **more: Any) -> Any:
    """A flag, and the variable that stands in for it."""
    variable = "GAMESTER_" + flag.removeprefix("--").replace("-", "_").upper()
    return typer.Option(flag, metavar=metavar, help=help, envvar=variable, **more)


Port = Annotated[
    int | None,
    _setting(
        "--port", "N", summary("By default 8000, or the next that is free."), min=0, max=65535
    ),
]
Lan = Annotated[bool, _setting("--lan", None, summary("Let in phones on this network."))]
Address = Annotated[str | None, _setting("--host", "ADDRESS", summary("The address to listen on."))]
PublicUrl = Annotated[
    str | None,
    _setting("--public-url", "URL", summary("Where guests reach the server, for links and QR.")),
]
Database = Annotated[
    str | None,
    _setting("--db", "PATH_OR_URL", summary("The database. By default, in your data folder.")),
]
KeepDays = Annotated[
    int | None,
    _setting(
        "--keep-days",
        "N",
        summary("Delete a table after so many unused days. By default, never."),
        min=0,
        max=100_000,
    ),
]
AllowKeeping = Annotated[
    bool,
    _setting("--allow-keeping", None, summary("Let hosts on any device keep a table for good.")),
]
CodeLength = Annotated[
    int | None,
    _setting(
        "--code-length",
        "N",
        summary("Letters in a new table's code: 4, or 6 on a public server."),
        min=4,
        max=12,
    ),
]
Proxies = Annotated[
    list[str] | None,
    _setting("--proxy", "ADDRESS", summary("A proxy whose X-Forwarded-For is believed.")),
]
Names = Annotated[
    list[str] | None,
    _setting("--allow-host", "NAME", summary("Another name by which the server is reached.")),
]
Readers = Annotated[
    list[str] | None,
    _setting("--metrics-from", "ADDRESS", summary("An address that may read /metrics.")),
]
Limits = Annotated[
    list[str] | None, _setting("--limit", "NAME=N", summary("Change a limit, as in tables=1000."))
]
LogLevel = Annotated[
    Level | None,
    _setting("--log-level", None, summary("How much the log tells."), case_sensitive=False),
]
Open = Annotated[bool, typer.Option("--open", help=summary("Open the server in your browser."))]


def serve(
    context: typer.Context,
    port: Port = None,
    lan: Lan = False,
    host: Address = None,
    public_url: PublicUrl = None,
    db: Database = None,
    keep_days: KeepDays = None,
    allow_keeping: AllowKeeping = False,
    code_length: CodeLength = None,
    proxy: Proxies = None,
    allow_host: Names = None,
    metrics_from: Readers = None,
    limit: Limits = None,
    log_level: LogLevel = None,
    open_browser: Open = False,
    lang: Lang = None,
) -> None:
    from gamester.server import settings
    from gamester.server.network import checked_public_url
    from gamester.server.process import run
    from gamester.server.storage.lock import AlreadyRunning

    def on_ready(url: str, network: "Network") -> None:
        _print_addresses(url, network, words_of(context))
        if open_browser:
            threading.Thread(target=_open, args=[url, db], daemon=True).start()

    chosen = settings.Settings(
        host=host.strip("[] ") if host else settings.EVERYWHERE if lan else settings.LOOPBACK,
        port=port,
        public_url=public_url and checked_public_url(public_url),
        database=db,
        proxies=settings.read_networks(proxy),
        names=settings.listed(allow_host),
        metrics_from=settings.read_networks(metrics_from),
        limits=settings.read_limits(limit),
        log_level=log_level,
        keep_days=keep_days or 0,
        allow_keeping=allow_keeping,
        code_length=code_length,
    )
    try:
        run(chosen, on_ready)
    except AlreadyRunning as running:
        if not (open_browser and running.url) or _has_another_address(db, chosen.public_url):
            raise
        print(words_of(context).say("Gamester is already running at {url}", url=running.url + "/"))
        _open(running.url, db)


def serve_and_open(words: Words) -> None:
    """What `gamester` does with no command. It goes through the parser for the variables' sake."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command()(serve)
    typer.main.get_command(app).main(["--open"], "gamester serve", obj=words)


def _has_another_address(db: str | None, public_url: str | None) -> bool:
    """Whether the running server's links lead elsewhere, so that it will not do instead."""
    from gamester.server.storage import owners
    from gamester.server.storage.database import existing_database

    if not public_url:
        return False
    with existing_database(db) as engine, engine.connect() as database:
        address = owners.recorded_address(database)
    return not address or address.url != public_url


def _open(url: str, db: str | None) -> None:
    import webbrowser

    # With no desktop, Python would start a text browser over the server's own terminal.
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop or sys.platform in ("darwin", "win32"):
        webbrowser.open(_first_page(url, db))


def _first_page(url: str, db: str | None) -> str:
    """A public server does not know its owner by loopback, so the way is through a link."""
    from gamester.server.storage import owners
    from gamester.server.storage.database import existing_database

    # If the database fails, so that there is no link, the home page is still of use.
    with suppress(GamesterError), existing_database(db) as engine, engine.begin() as database:
        if (address := owners.recorded_address(database)) and address.is_public:
            return f"{url}/owner?then=home#{owners.new_key(database, time.time())}"
    return url + "/"


def _print_addresses(url: str, network: "Network", words: Words) -> None:
    print(words.say("Gamester is ready at {url}", url=url + "/"))
    if network.base_url:
        print(words.say("Guests come in at {url}", url=network.base_url + "/"))
    elif network.addresses:
        print(words.say("To let phones in, use the button at your table, or --lan."))
    else:
        print(words.say("This computer is on no network, so only it can reach the server."))
    print(words.say("Ctrl+C stops the server. The tables are kept."), flush=True)
