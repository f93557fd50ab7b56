"""gamester backup FILE"""

from typing import Annotated

import typer

from gamester.cli.commands.serve import Database
from gamester.cli.shared import Lang, summary, words_of

SUMMARY = summary("Copy the tables' database, even while the server runs.")


def backup(
    context: typer.Context,
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help=summary("A new file, or a folder for a dated one.")),
    ],
    db: Database = None,
    lang: Lang = None,
) -> None:
    from gamester.server.storage.backups import back_up

    print(words_of(context).say("The backup is in {file}", file=back_up(db, file)))
