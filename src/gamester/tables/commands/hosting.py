"""Who is host, and when that passes to someone else."""

from gamester.core.errors import Phrase
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.members import Member
from gamester.tables.paces import PACES
from gamester.tables.presence import Presence
from gamester.tables.table import Table


def require_host(table: Table, member: Member) -> None:
    if not member.is_with(table.host):
        raise Refusal("not_host", Phrase("Only the host can do that."))
    if is_latecomer(table, table.host) and not table.host_was_chosen:
        raise _came_late()


def is_latecomer(table: Table, member: Member) -> bool:
    """Whether they came after the start of a match that people are still playing.

    Anyone can come who knows the code, so hosting never passes to a latecomer by itself.
    """
    if member.id < table.members_at_start or table.status != "playing":
        return False
    return any(each.is_guest for each in table.seats)


def _came_late() -> Refusal:
    problem = Phrase("Only a player can let someone host who came after the match began.")
    return Refusal("not_host", problem)


def choose_host(draft: Draft, caller: Member, member: Member) -> None:
    """The host's own choice."""
    table = draft.table
    plays = any(each.is_guest and caller.is_with(each) for each in table.seats)
    if is_latecomer(table, member) and not plays:
        raise _came_late()
    hand_over(draft, member, chosen=plays)


def hand_over(
    draft: Draft, member: Member, *, host_away: bool = False, chosen: bool = False
) -> None:
    """A shared screen cannot ask to be host again, so it is owed what it loses by being away."""
    table = draft.table
    if member.bot or member.gone:
        raise bad_request(Phrase("Only a person who is at the table can be its host."))
    owed = table.screen_is_owed or (host_away and table.host.is_screen)
    draft.add("host", member=member.id, for_screen=owed and not member.is_screen, chosen=chosen)


def replace_leaving_host(draft: Draft, presence: Presence) -> None:
    """With someone who is here, if anyone is. With nobody left, the next to come is host."""
    here = [each for each in _candidates(draft.table) if presence.is_here(each, draft.now)]
    if successors := here or _candidates(draft.table):
        hand_over(draft, successors[0])


def next_host(table: Table, presence: Presence, now: float) -> tuple[float, Member] | None:
    """When hosting will pass on unless someone comes or goes, and to whom. 0 is at once."""
    host, first = table.host, table.members[0]
    if table.screen_is_owed and first.is_screen and presence.is_here(first, now):
        return 0, first
    if host.program or (is_latecomer(table, host) and not table.host_was_chosen):
        for each in _candidates(table):
            if not each.program and presence.is_here(each, now):
                return 0, each
    # Programs at an instant table need no host, but a kept one must not be locked for good.
    pace = "relaxed" if table.name and table.pace == "instant" else table.pace
    if not host.gone and (pace == "instant" or presence.is_here(host, now)):
        return None
    successor = next((each for each in _candidates(table) if presence.is_here(each, now)), None)
    if not successor or (successor.program and not host.gone):
        return None
    left_at = presence.left_at(host)
    if host.gone or left_at < table.host_since:  # nobody waits for a host who has never hosted
        return 0, successor
    return max(left_at, presence.arrived_at(successor)) + PACES[pace].host, successor


def _candidates(table: Table) -> list[Member]:
    """The players, then those who watch, then the shared screen.

    Programs come last, since nobody there can start a match.
    """
    guests = [each for each in dict.fromkeys([*table.seats, *table.members]) if each.is_guest]
    screens = [each for each in table.members[:1] if each.is_screen]
    others = [m for m in guests + screens if m is not table.host and not is_latecomer(table, m)]
    return sorted(others, key=lambda each: each.program)
