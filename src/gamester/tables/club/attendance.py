"""At a kept table, those who have not come give up their seats until they do."""

from gamester.tables.draft import Draft
from gamester.tables.roster.members import Member
from gamester.tables.roster.presence import Presence
from gamester.tables.roster.seating import waiting_for_seats
from gamester.tables.table import Table

ABSENT_SECONDS = 120  # so that a phone may sleep for a moment
RECONNECT_SECONDS = 5  # for open pages to come back after a restart


def next_change(table: Table, presence: Presence, now: float) -> float | None:
    """When `update` will have something to do, unless someone comes or goes."""
    if _returned(table, presence, now):
        return 0
    times = _absent_from(table, presence, now).values()
    if not times or not presence.anyone(now):
        return None
    return max(min(times), presence.began + RECONNECT_SECONDS)


def update(draft: Draft, presence: Presence) -> None:
    table, now = draft.table, draft.now
    if not table.club.name:
        return
    returned = _returned(table, presence, now)
    missing = [each for each, due in _absent_from(table, presence, now).items() if due <= now]
    for member in returned + missing:
        draft.add("member", member=member.id, absent=not member.absent)
    if (returned or missing) and not table.play.match:
        wanting = (
            table.roster.seats + waiting_for_seats(table) + [m for m in returned if m.wants_seat]
        )
        seats = [each.id for each in dict.fromkeys(wanting) if each not in missing]
        draft.add("seats", members=seats[: table.settings.rules.game.players[-1]])


def _returned(table: Table, presence: Presence, now: float) -> list[Member]:
    return [m for m in table.roster.members if m.absent and not m.gone and presence.is_here(m, now)]


def _absent_from(table: Table, presence: Presence, now: float) -> dict[Member, float]:
    """For each who is away and not yet marked. A match keeps its players to its end."""
    playing = table.roster.seats if table.play.match else ()
    return {
        member: max(presence.last_seen(member), member.came_at) + ABSENT_SECONDS
        for member in table.roster.members
        if not member.absent and member.is_guest
        if member not in playing and not presence.is_here(member, now)
    }
