"""What a kept table's page asks for: its standings, and the members who are away."""

from gamester.core.errors import Phrase
from gamester.core.names import fold
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable
from gamester.tables.standings import EVENING_GAP_HOURS, Evening, FinishedMatch, ranked
from gamester.tables.table import Table
from gamester.web.positions import Count
from gamester.web.routes import Json, TableRequest, route
from gamester.web.table_actions import TABLE

MATCHES_AT_ONCE = 50
_COLUMNS = "chips", "wins", "matches"


@route("GET", TABLE + "/standings")
def standings(live: LiveTable, evening: Count | None = None, skip: Count = 0) -> Json:
    """With one evening, by default the last. Its matches come newest first, after `skip`."""
    table, evenings = live.table, live.table.standings.evenings
    if evening is not None and evening >= len(evenings):
        raise Refusal("not_found", Phrase("There is no such evening at this table."))
    index = len(evenings) - 1 if evening is None else evening
    return {
        "overall": ranked(table.standings.overall, *_COLUMNS),
        "evenings": [each.started_at for each in evenings],
        "gap_hours": EVENING_GAP_HOURS,
        "evening": _evening_json(table, evenings[index], index, skip) if evenings else None,
    }


def _evening_json(table: Table, evening: Evening, index: int, skip: int) -> Json:
    end = max(0, len(evening.matches) - skip)
    start = max(0, end - MATCHES_AT_ONCE)
    return {
        "index": index,
        "totals": ranked(evening.totals, *_COLUMNS),
        "matches": [_match_json(table, each) for each in reversed(evening.matches[start:end])],
        "more": start > 0,
    }


def _match_json(table: Table, finished: FinishedMatch) -> Json:
    match = table.matches[finished.number - 1]
    winners = [match.players[seat] for seat in match.winners]
    return finished._asdict() | {"game": match.game, "winners": winners}


@route("GET", TABLE + "/away", host_only=True)
def members_away(request: TableRequest) -> Json:
    """The screens, and the people to whom the host may give a key: one for each name."""
    live = request.live
    holders = sorted(live.table.name_holders(), key=lambda each: not each.gone)
    by_name = {fold(each.name or ""): each for each in holders}
    return {
        "people": [
            {"id": member.id, "name": member.name, "removed": member.removed}
            for _, member in sorted(by_name.items())
            if not live.is_here(member)
        ],
        "screens": [
            {"id": each.id, "came_at": each.came_at}
            for each in live.table.members
            if each.is_screen and each is not request.caller
        ],
    }
