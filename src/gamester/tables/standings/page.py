"""The standings, as a page is sent them: overall, and for each evening."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated

from annotated_types import Ge

from gamester.core.errors import Phrase
from gamester.evening.reckonings import Naming
from gamester.evening.results import (
    EVENING_GAP_HOURS,
    Person,
    by_evening,
    labels,
    last_evening,
    totals_of,
)
from gamester.routing import Json, action
from gamester.tables.errors import Refusal
from gamester.tables.standings.state import MatchResult
from gamester.tables.table import Table
from gamester.words import Words

Count = Annotated[int, Ge(0)]
MATCHES_AT_ONCE = 50


def names_of(table: Table, people: Iterable[int], words: Words) -> dict[int, str]:
    members = (table.roster.members[who] for who in people)
    return labels({m.id: Person(m.name or "", m.gone and not m.bot) for m in members}, words)


def naming(table: Table, words: Words) -> Naming:
    same_as, seated = table.standings.same_as, table.standings.seated
    return Naming(names_of(table, {same_as.get(who, who) for who in seated}, words), same_as)


def ranked(table: Table, results: Sequence[MatchResult], named: Naming) -> list[Json]:
    names, same_as = named
    counted = table.standings.counted(results)
    ended = [each for each in counted if each.winners is not None]
    matches = Counter(same_as.get(who, who) for each in ended for who in each.people)
    wins = Counter(same_as.get(who, who) for each in ended for who in each.winners or ())
    totals = totals_of(counted, same_as)
    rows: list[Json] = [
        {"id": who, "name": names[who], "chips": own.chips}
        | {"wins": wins[who], "matches": matches[who]}
        | {"avatar": table.avatars.of(table.roster.members[who])._asdict()}
        for who, own in totals.items()
    ]
    return sorted(rows, key=lambda row: (-row["chips"], -row["wins"], row["id"]))


def evening_json(table: Table, words: Words) -> Json:
    """It changes only with the standings' `revision`."""
    latest = last_evening(table.standings.results)
    return {
        "finished": table.standings.revision,
        "evening": ranked(table, latest, naming(table, words)),
    }


def match_json(table: Table) -> Json:
    chart, has_points = table.chart, table.settings.rules.game.scores_points
    people = sum(not each.bot for each in table.roster.seats) if table.play.status == "over" else 0
    return {
        "history": list(chart.balances),
        "points": list(chart.points) if has_points else None,
        "may_settle": max(people, len(table.standings.players)) > 1,
    }


@action("standings", "reader", method="GET")
def standings(table: Table, words: Words, evening: Count | None = None, skip: Count = 0) -> Json:
    """With one evening, by default the last. Its matches come newest first, after `skip`."""
    evenings = by_evening(table.standings.results)
    if evening is not None and evening >= len(evenings):
        raise Refusal("not_found", Phrase("There is no such evening at this table."))
    index = len(evenings) - 1 if evening is None else evening
    named = naming(table, words)
    return {
        "overall": ranked(table, table.standings.results, named),
        "evenings": [each[0].began_at for each in evenings],
        "gap_hours": EVENING_GAP_HOURS,
        "evening": _one_evening(table, evenings[index], skip, named) | {"index": index}
        if evenings
        else None,
    }


def _one_evening(table: Table, results: Sequence[MatchResult], skip: int, named: Naming) -> Json:
    names, same_as = named
    ended = [each for each in reversed(results) if each.winners is not None]
    return {
        "totals": ranked(table, results, named),
        "matches": [
            {
                "number": each.number,
                "started_at": each.began_at,
                "game": table.play.played[each.number - 1].game,
                "winners": [names[same_as.get(who, who)] for who in each.winners or ()],
                "struck": each.number in table.standings.struck,
            }
            for each in ended[skip : skip + MATCHES_AT_ONCE]
        ],
        "more": len(ended) > skip + MATCHES_AT_ONCE,
    }
