"""gamester site FOLDER"""

from pathlib import Path
from typing import Annotated

import typer

from gamester.cli.shared import Lang, summary, words_of

SUMMARY = summary("Write a static site on which the games are played with no server.")


def site(
    context: typer.Context,
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="FOLDER", help=summary("A new or empty folder, or an earlier site's.")
        ),
    ],
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help=summary("The address at which the site will be.")),
    ] = None,
    pyodide: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help=summary("Pyodide's npm package, if npm is not to fetch it.")
        ),
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help=summary("A server to which “Invite friends” leads.")),
    ] = None,
    lang: Lang = None,
) -> None:
    from gamester.server.network import checked_public_url
    from gamester.site.builder import build_site

    words = words_of(context)
    public_url, server = (url and checked_public_url(url) for url in (public_url, server))
    built = build_site(folder, public_url, pyodide, server)
    if not built.compiled:
        print(words.say("Without Node.js the Python is not compiled, so the site starts slowly."))
    print(words.say("The site is in {folder}. Any static host can serve it.", folder=str(folder)))
