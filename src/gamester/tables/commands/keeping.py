"""Naming a table, which keeps it from expiring, and letting it go again."""

from gamester.tables.commands.hosting import require_regular
from gamester.tables.draft import Draft
from gamester.tables.members import Member
from gamester.tables.plain_text import plain_line

LONGEST_TABLE_NAME = 40


def keep(draft: Draft, host: Member, typed: str, *, local: bool) -> None:
    """Or rename it. `local` is whether the host is at the server's own machine."""
    require_regular(draft.table, host, local=local)
    if (name := plain_line(typed, LONGEST_TABLE_NAME)) != draft.table.name:
        draft.add("kept", name=name)


def let_go(draft: Draft, host: Member, *, local: bool) -> None:
    require_regular(draft.table, host, local=local)
    if draft.table.name:
        draft.add("let_go")
