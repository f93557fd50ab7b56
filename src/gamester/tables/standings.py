"""The results of a table's finished matches, totalled by evening and overall."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gamester.core.match import Match
from gamester.core.names import fold
from gamester.core.settlement import with_pot_returned
from gamester.tables.members import Member

# A match that starts longer than this after the last one begins a new evening. No date is
# involved, so neither midnight nor a time zone can split one.
EVENING_GAP_HOURS = 8


@dataclass(slots=True)
class Totals:
    chips: int = 0
    refunds: int = 0  # their share of the pots that matches left unwon
    wins: int = 0
    matches: int = 0


class FinishedMatch(NamedTuple):
    number: int
    started_at: float


@dataclass(slots=True)
class Evening:
    started_at: float
    matches: list[FinishedMatch] = field(default_factory=list)
    totals: dict[Member, Totals] = field(default_factory=lambda: defaultdict(Totals))


class Standings:
    """A match belongs to the evening on which it started."""

    def __init__(self) -> None:
        self.overall: dict[Member, Totals] = defaultdict(Totals)
        self.evenings: list[Evening] = []  # those with a finished match
        self.latest = Evening(0)
        self.finished = 0  # matches
        self._last_start: float | None = None

    def note_start(self, now: float) -> None:
        if self._last_start is None or now - self._last_start > EVENING_GAP_HOURS * 3600:
            self.latest = Evening(now)
        self._last_start = now

    def add(self, finished: FinishedMatch, match: Match, seats: Sequence[Member]) -> None:
        if not self.latest.matches:
            self.evenings.append(self.latest)
        self.latest.matches.append(finished)
        self.finished += 1
        balances, winners = match.balances, match.winners
        returned = with_pot_returned(balances, match.deal.paid_in)
        for seat, member in enumerate(seats):
            for totals in self.overall[member], self.latest.totals[member]:
                totals.chips += balances[seat]
                totals.refunds += returned[seat] - balances[seat]
                totals.wins += seat in winners
                totals.matches += 1


def ranked(totals: Mapping[Member, Totals], *columns: str) -> list[dict[str, Any]]:
    """Someone who has left and joined again is a new member, but is known by the same name."""
    rows: dict[tuple[str, bool], dict[str, Any]] = {}
    for member in sorted(totals, key=lambda each: each.id):
        person = fold(member.name or ""), bool(member.bot)
        row = rows.setdefault(person, dict.fromkeys(columns, 0))
        if "id" not in row or not member.gone:
            row |= {"id": member.id, "name": member.name}
        for column in columns:
            row[column] += getattr(totals[member], column)
    return sorted(rows.values(), key=lambda row: (-row["chips"], -row["wins"]))
