"""The owner's links, and the browsers that have used one. Only hashes of their secrets are kept."""

import json
from typing import NamedTuple

from sqlalchemy import Connection

from gamester.server.storage.notes import delete_note, notes_under, read_note, write_note
from gamester.tables.tokens import hashed, new_token

LINK_SECONDS = 86_400
_LINK, _BROWSER = "owner-link:", "owner-browser:"  # and a hash. The value is when it was made.
_ADDRESS = "address"


class ServerAddress(NamedTuple):
    """Of the server that last started on this database."""

    url: str  # for other devices, if they can reach it
    local_url: str
    is_public: bool


def record_address(db: Connection, address: ServerAddress) -> None:
    write_note(db, _ADDRESS, json.dumps(address._asdict()))


def recorded_address(db: Connection) -> ServerAddress | None:
    note = read_note(db, _ADDRESS)
    return ServerAddress(**json.loads(note)) if note else None


def new_key(db: Connection, now: float) -> str:
    """The secret of a link."""
    for old, made_at in notes_under(db, _LINK).items():
        if not _is_fresh(made_at, now):
            delete_note(db, _LINK + old)
    key = new_token()
    write_note(db, _LINK + hashed(key), str(now))
    return key


def use_key(db: Connection, key: str, token: str, now: float) -> bool:
    """Spend a link on the browser that has this token. Gives whether that is now the owner's."""
    made_at = read_note(db, link := _LINK + hashed(key))
    if made_at and delete_note(db, link) and _is_fresh(made_at, now):
        write_note(db, _BROWSER + hashed(token), str(now))
    return is_owners(db, token)


def _is_fresh(made_at: str, now: float) -> bool:
    return now - float(made_at) < LINK_SECONDS


def is_owners(db: Connection, token: str) -> bool:
    return read_note(db, _BROWSER + hashed(token)) is not None


def revoke(db: Connection, token: str) -> None:
    delete_note(db, _BROWSER + hashed(token))


def revoke_all(db: Connection) -> int:
    """Unused links too. Gives the number of browsers."""
    for link in notes_under(db, _LINK):
        delete_note(db, _LINK + link)
    return sum(delete_note(db, _BROWSER + each) for each in notes_under(db, _BROWSER))
