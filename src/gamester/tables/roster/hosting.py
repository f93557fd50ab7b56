"""Who is host, and when that passes to someone else."""

from gamester.core.errors import Phrase
from gamester.routing import action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, came_late
from gamester.tables.roster.members import Member
from gamester.tables.roster.presence import Presence
from gamester.tables.table import Table
from gamester.tables.timing.paces import PACES


@action("host", "host")
def choose_host(draft: Draft, caller: Member, member: int) -> None:
    table, chosen = draft.table, draft.table.roster.find(member)
    plays = any(each.is_guest and each in table.roster.seats for each in table.companions(caller))
    if table.is_latecomer(chosen) and not plays:
        raise came_late()
    hand_over(draft, chosen, chosen=plays)


def hand_over(
    draft: Draft, member: Member, *, host_away: bool = False, chosen: bool = False
) -> None:
    """A shared screen cannot ask to be host again, so it is owed what it loses by being away."""
    table = draft.table
    if member.bot or member.gone:
        raise bad_request(Phrase("Only a person who is at the table can be its host."))
    owed = table.roster.screen_is_owed or (host_away and table.roster.host.is_screen)
    draft.add("host", member=member.id, for_screen=owed and not member.is_screen, chosen=chosen)


def replace_leaving_host(draft: Draft, presence: Presence) -> None:
    """With someone who is here, if anyone is. With nobody left, the next to come is host."""
    here = [each for each in _candidates(draft.table) if presence.is_here(each, draft.now)]
    if successors := here or _candidates(draft.table):
        hand_over(draft, successors[0])


def next_host(table: Table, presence: Presence, now: float) -> tuple[float, Member] | None:
    """When hosting will pass on unless someone comes or goes, and to whom. 0 is at once."""
    host, first = table.roster.host, table.roster.members[0]
    if table.roster.screen_is_owed and first.is_screen and presence.is_here(first, now):
        return 0, first
    if host.program or table.has_unchosen_latecomer_as_host:
        for each in _candidates(table):
            if not each.program and presence.is_here(each, now):
                return 0, each
    # Programs at an instant table need no host, but a kept one must not be locked for good.
    pace = (
        "relaxed" if table.club.name and table.settings.pace == "instant" else table.settings.pace
    )
    if not host.gone and (pace == "instant" or presence.is_here(host, now)):
        return None
    successor = next((each for each in _candidates(table) if presence.is_here(each, now)), None)
    if not successor or (successor.program and not host.gone):
        return None
    left_at = presence.left_at(host)
    if host.gone or left_at < table.roster.host_since:  # the host has never hosted
        return 0, successor
    return max(left_at, presence.arrived_at(successor)) + PACES[pace].host, successor


def _candidates(table: Table) -> list[Member]:
    """The players, then those who watch, then the shared screen.

    Programs come last, since nobody there can start a match.
    """
    guests = [
        each
        for each in dict.fromkeys([*table.roster.seats, *table.roster.members])
        if each.is_guest
    ]
    screens = [each for each in table.roster.members[:1] if each.is_screen]
    others = [
        m for m in guests + screens if m is not table.roster.host and not table.is_latecomer(m)
    ]
    return sorted(others, key=lambda each: each.program)
