"""What a page is sent about results, and what it asks: the standings, and settling up."""

from typing import Annotated

from annotated_types import Ge

from gamester.core.errors import Phrase
from gamester.routing import Json, action
from gamester.scene import plain
from gamester.scene.chip_value import read_chip_value
from gamester.scene.settlement import settlement
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.standings.state import EVENING_GAP_HOURS, Evening, FinishedMatch, ranked
from gamester.tables.table import Table
from gamester.words import Words

Count = Annotated[int, Ge(0)]
MATCHES_AT_ONCE = 50
_COLUMNS = "chips", "wins", "matches"


def standings_json(table: Table) -> Json:
    standings = table.standings
    return {
        "finished": standings.finished,
        "evening": _evening_totals(table, *_COLUMNS),
        "history": list(standings.balances),
        "points": list(standings.points) if table.settings.rules.game.scores_points else None,
    }


def _evening_totals(table: Table, *columns: str) -> list[Json]:
    """A table that is not kept has only the one evening."""
    standings = table.standings
    return ranked(standings.latest.totals if table.club.name else standings.overall, *columns)


@action("standings", "reader", method="GET")
def standings(table: Table, evening: Count | None = None, skip: Count = 0) -> Json:
    """With one evening, by default the last. Its matches come newest first, after `skip`."""
    evenings = table.standings.evenings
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
    match = table.play.matches[finished.number - 1]
    winners = [match.players[seat] for seat in match.winners]
    return finished._asdict() | {"game": match.game, "winners": winners}


@action("settlement", "reader", method="GET")
def settle_up(table: Table, words: Words, match: int, value: str = "") -> Json:
    matches, chip_value = table.play.matches, read_chip_value(value)
    if not (1 <= match <= len(matches) and (played := matches[match - 1]).over):
        raise bad_request(Phrase("This match is not over. Finish it or close it first."))
    deal, evening = played.deal, _evening_totals(table, "chips", "wins", "refunds")
    last = settlement(played.players, deal.balances, deal.paid_in, chip_value, words)
    names, chips, refunds = ([row[key] for row in evening] for key in ("name", "chips", "refunds"))
    whole = settlement(names, chips, refunds, chip_value, words)
    evenings = [table.standings.latest] if table.club.name else table.standings.evenings
    several = any(counted.number != match for each in evenings for counted in each.matches)
    return {"match": plain(last), "evening": plain(whole) if several else None}
