"""Becoming a server's owner, without the time that `gamester owner` takes to start."""

import time

from gamester.server.storage.database import existing_database
from gamester.server.storage.owners import new_key


def owner_key(database, now=None):
    with existing_database(str(database)) as engine, engine.begin() as db:
        return new_key(db, now or time.time())


def become_owner(page, server, url=None):
    """Makes a browser the owner's at this address, by default the server's own."""
    page.goto(f"{url or server.url}/owner#{owner_key(server.database)}")
    page.locator(".sheet .main").wait_for()
