"""`gamester owner`: a link that makes one browser the server's owner."""

import sys
import time
from typing import Annotated

import typer

from gamester.cli.commands.serve import Database, PublicUrl
from gamester.cli.shared import Lang, summary, words_of
from gamester.core.errors import GamesterError, Phrase

SUMMARY = summary("Print a link that makes one browser the server's owner.")
Revoke = Annotated[
    bool,
    typer.Option("--revoke", help=summary("Forget all of the owner's browsers and unused links.")),
]


def owner(
    context: typer.Context,
    db: Database = None,
    public_url: PublicUrl = None,
    revoke: Revoke = False,
    lang: Lang = None,
) -> None:
    from gamester.server.network import checked_public_url
    from gamester.server.storage import owners
    from gamester.server.storage.database import existing_database

    words = words_of(context)
    if revoke:
        with existing_database(db) as engine, engine.begin() as database:
            browsers = owners.revoke_all(database)
        print(words.say("Browsers forgotten: {n}. No earlier link works now.", n=browsers))
        return
    with existing_database(db) as engine, engine.begin() as database:
        address = owners.recorded_address(database)
        url = checked_public_url(public_url) if public_url else address and address.url
        if not url:
            problem = Phrase("Start the server first, or give its address with --public-url.")
            raise GamesterError("bad_address", problem)
        path = f"/owner#{owners.new_key(database, time.time())}"
    # The link alone is the output, so that it can be piped.
    advice = words.say("Open this link in your own browser. It works once, within a day.")
    print(advice, file=sys.stderr)
    print(url + path, flush=True)
    if address and address.is_public and address.local_url != url:
        advice = words.say(
            "If you play at {url}, begin the link with that instead.", url=address.local_url
        )
        print(advice, file=sys.stderr)
