"""Who may read a table: anyone with its code, or at a kept table only its members."""

from gamester.core.errors import Phrase
from gamester.tables.errors import Refusal
from gamester.tables.members import Member
from gamester.tables.table import Table


def viewer_with(table: Table, token_hash: str | None) -> Member | None:
    """None is an onlooker, who has no token."""
    if token_hash is None and not table.name:
        return None
    return member_with(table, token_hash)


def member_with(table: Table, token_hash: str | None) -> Member:
    if token_hash is None and table.name:
        raise private_table()
    if member := table.tokens.get(token_hash or ""):
        if member.removed:
            raise Refusal("not_member", Phrase("The host has removed you from the table."))
        return member
    if not (key := table.revoked.get(token_hash or "")):
        problem = Phrase("This needs the token of someone at this table.")
    elif key.by_host:
        problem = Phrase("The host has moved your seat to another device.")
    else:
        problem = Phrase("Your seat has moved to another device.")
    raise Refusal("bad_token", problem)


def private_table() -> Refusal:
    problem = Phrase("This table is private. Ask one of its members for an invitation.")
    return Refusal("not_member", problem)
