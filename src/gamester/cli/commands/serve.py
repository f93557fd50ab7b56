"""`gamester serve`: the table server."""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from gamester.cli.shared import Lang, summary, words_of
from gamester.words import Words

if TYPE_CHECKING:
    from gamester.server.network import Network

SUMMARY = summary("Run the table server, for browsers, terminals and bots.")

Port = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=0, max=65535, help=summary("By default 8000, or the next that is free.")
    ),
]
Lan = Annotated[bool, typer.Option("--lan", help=summary("Let in phones on this network."))]
Address = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help=summary("The address to listen on."))
]
PublicUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help=summary("Where guests reach the server, for links and QR.")),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL", help=summary("The database. By default, in your data folder.")
    ),
]


def serve(
    context: typer.Context,
    port: Port = None,
    lan: Lan = False,
    host: Address = None,
    public_url: PublicUrl = None,
    db: Database = None,
    lang: Lang = None,
) -> None:
    from gamester.server.running import EVERYWHERE, LOOPBACK, run

    host = host or (EVERYWHERE if lan else LOOPBACK)
    run(host, port, public_url, db, lambda url, network: _greet(url, network, words_of(context)))


def serve_and_open(words: Words) -> None:
    """What `gamester` does with no command."""
    import threading
    import webbrowser

    from gamester.server.running import LOOPBACK, run

    def on_ready(url: str, network: "Network") -> None:
        _greet(url, network, words)
        # With no desktop, Python would start a text browser over the server's own terminal.
        desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
        if desktop or sys.platform in ("darwin", "win32"):
            threading.Thread(target=webbrowser.open, args=[url + "/"], daemon=True).start()

    run(LOOPBACK, None, None, None, on_ready)


def _greet(url: str, network: "Network", words: Words) -> None:
    print(words.say("Gamester is ready at {url}", url=url + "/"))
    if network.base_url:
        print(words.say("Guests come in at {url}", url=network.base_url + "/"))
    elif network.addresses:
        print(words.say("To let phones in, use the button at your table, or --lan."))
    else:
        print(words.say("This computer is on no network, so only it can reach the server."))
    print(words.say("Ctrl+C stops the server. The tables are kept."), flush=True)
