"""`gamester tables`: list a database's tables and pads, or delete one."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gamester.cli.commands.serve import Database
from gamester.cli.shared import Json, Lang, print_json, summary, words_of

if TYPE_CHECKING:
    from gamester.server.storage.listing import TableSummary

SUMMARY = summary("List the server's tables and score pads, or delete one.")
Delete = Annotated[
    str | None, typer.Option(metavar="CODE", help=summary("Delete this table or pad for good."))
]


def tables(
    context: typer.Context,
    db: Database = None,
    delete: Delete = None,
    json: Json = False,
    lang: Lang = None,
) -> None:
    from gamester.server.storage.database import existing_database

    words = words_of(context)
    if delete is not None:
        from gamester.server.storage.deletion import delete_table
        from gamester.server.storage.lock import has_sole_server

        with existing_database(db) as engine:
            code = delete_table(engine, delete, wait_for_server=has_sole_server(engine.url))
        if json:
            print_json({"deleted": code})
        else:
            print(words.say("Table {code} is deleted.", code=code))
        return

    from gamester.server.storage.listing import list_tables

    with existing_database(db) as engine, engine.connect() as database:
        found = list_tables(database)
    if json:
        print_json({"tables": [_as_json(table) for table in found]})
    else:
        from gamester.cli.table_list import print_tables

        print_tables(found, words)


def _as_json(table: "TableSummary") -> dict[str, Any]:
    return {
        "code": table.code,
        "kind": "pad" if table.is_pad else "table",
        "game": table.game,
        "name": table.name,
        "people": table.people,
        "opened": _iso(table.opened_at),
        "changed": _iso(table.changed_at),
    }


def _iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
