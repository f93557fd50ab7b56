"""Matches that have left memory, read again from the log when someone asks for one."""

from bisect import bisect_right
from collections.abc import AsyncIterator, Callable

from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.tables.errors import Refusal, no_such_table
from gamester.tables.live_table import LiveTable
from gamester.tables.log.entries import Entry
from gamester.tables.log.registry import ENTRIES_READ_AT_ONCE
from gamester.tables.play.event_history import DealHistory
from gamester.tables.play.state import Play
from gamester.tables.roster.members import Member
from gamester.tables.table import Table


def require_started(play: Play, number: int) -> None:
    if not 1 <= number <= len(play.played):
        raise Refusal("not_found", Phrase("Match {number} has not started.", number=number))


async def match_numbered(live: LiveTable, number: int) -> Match:
    require_started(play := live.table.play, number)
    match = (play if number == play.number else await _read_again(live, number)).match
    assert match
    return match


async def old_deals(
    live: LiveTable, since: int, until: Callable[[], int]
) -> AsyncIterator[tuple[DealHistory, int]]:
    """Each deal that changed after one version and by another, with its first new event."""
    play, since = live.table.play, max(since, 0)
    number = max(1, bisect_right(play.played, since, key=lambda each: each.version))
    while since < until():
        if since >= play.history.forgotten_until:
            deals = [*play.history.deals]
        else:
            deals, number = (await _read_again(live, number)).history.deals, number + 1
        for deal in deals:
            if since < deal.last_version <= until():
                yield deal, deal.events_by(since)
                since = deal.last_version


async def _read_again(live: LiveTable, number: int) -> Play:
    """Only the play is folded. The other entries count for their versions."""
    table, played = Table(live.table.code), live.table.play.played[number - 1]
    rules = {"game": played.game, "reading": played.reading, "changes": {}, "party": False}
    table.apply(Entry("rules", 0, rules))
    kinds, cursor, play = table.kinds, table.cursor, table.play
    table.set_parts(play)
    table.roster.seats = [*map(Member, played.seats, played.names)]
    cursor.position, cursor.version, play.number = played.position, played.version, number

    def fold(entry: Entry) -> None:
        if entry.kind in table.kinds and entry.kind != "ready":
            table.apply(entry)
        else:
            cursor.position += 1
            cursor.version += kinds[entry.kind].raises_version

    while (left := played.end - cursor.position) > 0:
        most = min(left, ENTRIES_READ_AT_ONCE)
        entries = (await live.store.read(table.code, cursor.position, most))[:most]
        if len(entries) < most or live.expired:  # it is being erased
            raise no_such_table(table.code)
        await live.turns.collect(map(fold, entries))
    for deal in play.history.deals:
        deal.seats = [live.table.roster.members[each] for each in played.seats]
    return play
