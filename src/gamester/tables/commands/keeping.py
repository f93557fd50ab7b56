"""Naming a table, which keeps it and makes it private, and letting it go again."""

from gamester.core.errors import Phrase
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.invitations import require_invitation
from gamester.tables.plain_text import plain_line
from gamester.tables.tokens import hashed

LONGEST_TABLE_NAME = 40
MOST_SCREENS = 10


def keep(draft: Draft, typed: str) -> None:
    """Or rename it."""
    if (name := plain_line(typed, LONGEST_TABLE_NAME)) != draft.table.name:
        draft.add("kept", name=name)


def let_go(draft: Draft) -> None:
    if draft.table.name:
        draft.add("let_go")


def cancel_invitations(draft: Draft) -> None:
    if draft.table.name:
        draft.add("invitations_cancelled")


def add_screen(draft: Draft, invitation: str, token: str) -> None:
    """A TV is a member with no name, so that it stays in, and the host can see and remove it."""
    require_invitation(draft.table, invitation, draft.now)
    if sum(each.is_screen for each in draft.table.members) >= MOST_SCREENS:
        problem = Phrase(
            "A table may have at most {most} screens. The host can remove one.", most=MOST_SCREENS
        )
        raise Refusal("table_full", problem)
    draft.add("joined", name=None, bot=None, token=hashed(token))
