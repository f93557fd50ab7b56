"""Choosing a colour and an emblem. On a shared device, `member` is whose they are."""

from gamester.core.errors import Phrase
from gamester.routing import Json, action
from gamester.tables.avatars.state import Colour, Emblem
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request
from gamester.tables.play.past_matches import require_started
from gamester.tables.roster.members import Member
from gamester.tables.roster.seating import companion
from gamester.tables.table import Table


@action("taken-avatars", method="GET")
def taken_avatars(table: Table, caller: Member, member: int) -> Json:
    colours, emblems = table.avatars.taken(companion(table, caller, member))
    return {"colours": sorted(colours), "emblems": sorted(emblems)}


@action("match-avatars", method="GET")
def match_avatars(table: Table, match: int) -> list[Json]:
    """By seat, for its replay. A record has only names."""
    require_started(table.play, match)
    members = (table.roster.members[each] for each in table.play.played[match - 1].seats)
    return [table.avatars.of(member)._asdict() for member in members]


@action("avatar")
def choose_avatar(
    draft: Draft,
    caller: Member,
    member: int,
    colour: Colour | None = None,
    emblem: Emblem | None = None,
    usual: bool = False,
) -> None:
    """Their `usual` one, from other tables, gives way to what is taken or has been chosen here."""
    avatars, chooser = draft.table.avatars, companion(draft.table, caller, member)
    own, (colours, emblems) = avatars.of(chooser), avatars.taken(chooser)
    if not usual and colour in colours:
        raise bad_request(Phrase("Someone else has that colour."))
    if not usual and emblem in emblems:
        raise bad_request(Phrase("Someone else has that token."))
    wanted = {
        "colour": colour if colour and colour not in colours else own.colour,
        "emblem": emblem if emblem and emblem not in emblems else own.emblem,
    }
    if not (member in avatars.have_chosen and (usual or (*wanted.values(),) == own[:2])):
        draft.add("avatar", member=member, **wanted)
