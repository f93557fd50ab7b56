"""Keeping a table and letting it go, and how its members and screens get in."""

from gamester.core.errors import Phrase
from gamester.core.names import fold
from gamester.routing import JOIN, Json, action
from gamester.tables.club.invitations import require_invitation
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable
from gamester.tables.roster.joining import Token, admit
from gamester.tables.roster.members import Member
from gamester.tables.roster.names import name_holders
from gamester.tables.roster.plain_text import plain_line
from gamester.tables.tokens import hashed

LONGEST_TABLE_NAME = 40
MOST_SCREENS = 10


def keep(draft: Draft, typed: str) -> None:
    """Or rename it. Only a server knows who may, so the route is the server's."""
    if (name := plain_line(typed, LONGEST_TABLE_NAME)) != draft.table.club.name:
        draft.add("kept", name=name)


def let_go(draft: Draft) -> None:
    if draft.table.club.name:
        draft.add("let_go")


@action("cancel-invitations", "host")
def cancel_invitations(draft: Draft) -> None:
    draft.add("invitations_cancelled")


@action("join/check", "anyone", JOIN)
def check_invitation(live: LiveTable, invitation: str | None = None) -> Json:
    """What someone is invited to, before they are asked for their name."""
    table, play = live.table, live.table.play
    require_invitation(table, invitation, live.clock.now())
    game = table.settings.rules.game.name
    return {"name": table.club.name, "game": game, "match": play.number, "status": play.status}


@action("join/screen", "anyone", JOIN)
async def add_screen(live: LiveTable, invitation: str = "", token: Token | None = None) -> Json:
    """A TV is a member with no name, so that it stays in, and the host can see and remove it."""

    def command(draft: Draft, token: str) -> None:
        require_invitation(draft.table, invitation, draft.now)
        if sum(each.is_screen for each in draft.table.roster.members) >= MOST_SCREENS:
            problem = Phrase(
                "A table may have at most {most} screens. The host can remove one.",
                most=MOST_SCREENS,
            )
            raise Refusal("table_full", problem)
        draft.add("joined", name=None, bot=None, token=hashed(token))

    return await admit(live, token, command)


@action("away", "host", method="GET")
def members_away(live: LiveTable, caller: Member) -> Json:
    """The screens, and the people to whom the host may give a key: one for each name."""
    holders = sorted(name_holders(live.table), key=lambda each: not each.gone)
    by_name = {fold(each.name or ""): each for each in holders}
    return {
        "people": [
            {"id": member.id, "name": member.name, "removed": member.removed}
            for _, member in sorted(by_name.items())
            if not live.is_here(member)
        ],
        "screens": [
            {"id": each.id, "came_at": each.came_at}
            for each in live.table.roster.members
            if each.is_screen and each is not caller
        ],
    }
