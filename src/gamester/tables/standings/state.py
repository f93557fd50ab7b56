"""The results of a table's finished matches, totalled by evening and overall."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gamester.core.match import Match
from gamester.core.names import fold
from gamester.core.settlement import with_pot_returned
from gamester.tables.log.entries import Data, follows
from gamester.tables.log.state import Part
from gamester.tables.play.state import Play
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster

# A match that starts longer than this after the last one begins a new evening. No date is
# involved, so neither midnight nor a time zone can split one.
EVENING_GAP_HOURS = 8
MOST_DEALS_CHARTED = 200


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


class Standings(Part):
    """A match belongs to the evening on which it started."""

    def __init__(self, roster: Roster, play: Play) -> None:
        super().__init__(roster.cursor)
        self._roster, self._play = roster, play
        # After each deal of this match.
        self.balances: deque[list[int]] = deque(maxlen=MOST_DEALS_CHARTED)
        self.points: deque[list[int]] = deque(maxlen=MOST_DEALS_CHARTED)
        self._deal_is_charted = False
        self.overall: dict[Member, Totals] = defaultdict(Totals)
        self.evenings: list[Evening] = []  # those with a finished match
        self.latest = Evening(0)
        self.finished = 0  # matches
        self._last_start: float | None = None

    @follows("started")
    def _note_start(self, _: Data) -> None:
        now = self.cursor.now
        if self._last_start is None or now - self._last_start > EVENING_GAP_HOURS * 3600:
            self.latest = Evening(now)
        self._last_start = now
        assert self._play.match
        self._chart(self._play.match)

    @follows("dealt")
    @follows("moved")
    @follows("closed")
    def _note_change(self, _: Data) -> None:
        play, match = self._play, self._play.match
        self._deal_is_charted = bool(match and not match.deal.to_act)
        if not match or not self._deal_is_charted:
            return
        if not match.closed or match.balances != self.balances[-1]:
            self._chart(match)
        if match.over and len(self.balances) > 1 and not play.prepared:
            self._add(FinishedMatch(play.number, play.started_at), match, self._roster.seats)

    @follows("taken_back")
    def _take_back(self, _: Data) -> None:
        if self._deal_is_charted:
            self.balances.pop()
            self.points.pop()
        self._deal_is_charted = False

    @follows("next")
    def _clear_chart(self, _: Data) -> None:
        self.balances.clear()
        self.points.clear()

    def _chart(self, match: Match) -> None:
        self.balances.append(match.balances)
        self.points.append(match.points)

    def _add(self, finished: FinishedMatch, match: Match, seats: Sequence[Member]) -> None:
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
