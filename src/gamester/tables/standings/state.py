"""What each person has won at a table, and what has been settled.

A person is a member's id. Chips are booked as each deal ends, so a match that is left and taken
up a week later has a result on each of the two evenings.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import add, sub
from typing import NamedTuple

from gamester.core.settlement import with_pot_returned
from gamester.evening.results import EVENING_GAP, Result
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.play.state import Play
from gamester.tables.roster.state import Roster


@dataclass(slots=True, kw_only=True)
class MatchResult(Result):
    number: int  # of its match
    position: int  # in the log, of its latest deal
    winners: Sequence[int] | None = None  # people; only where the match ended


class Settling(NamedTuple):
    at: float
    results: Sequence[MatchResult]


class Standings(Part):
    def __init__(self, roster: Roster, play: Play) -> None:
        super().__init__(roster.cursor)
        self._roster, self._play = roster, play
        self.results: list[MatchResult] = []
        self.seated: set[int] = set()  # those with a result
        self.players: set[int] = set()  # the same, other than bots
        self.struck: set[int] = set()  # matches
        self.same_as: dict[int, int] = {}  # who each of these members has turned out to be
        self.settlings: dict[int, Settling] = {}  # by position in the log
        self.revision = 0  # rises whenever a figure, a name or an avatar in them may have changed
        self._said_to_be: dict[int, int] = {}
        self._booked: tuple[Sequence[int], Sequence[int]] = (), ()  # this match's chips and refunds

    def counted(self, results: Iterable[MatchResult]) -> list[MatchResult]:
        return [each for each in results if each.number not in self.struck]

    def between(self, first: int, last: int) -> list[MatchResult]:
        """The unsettled results from one position in the log to another."""
        within = (each for each in self.results if first <= each.position <= last)
        return [each for each in self.counted(within) if not each.is_settled]

    @entry("settled", {"first": int, "last": int}, raises_version=False)
    def _settle(self, data: Data) -> None:
        results = self.between(data["first"], data["last"])
        self.settlings[self.cursor.position] = Settling(self.cursor.now, results)
        for result in results:
            result.is_settled = True
        self.revision += 1

    @entry("unsettled", {"settled": int}, raises_version=False)
    def _unsettle(self, data: Data) -> None:
        for result in self.settlings.pop(data["settled"]).results:
            result.is_settled = False
        self.revision += 1

    @entry("struck", {"match": int, "struck": bool}, raises_version=False)
    def _strike(self, data: Data) -> None:
        (self.struck.add if data["struck"] else self.struck.discard)(data["match"])
        self.revision += 1

    @entry("same_person", {"member": int, "was": int, "same": bool}, raises_version=False)
    def _identify(self, data: Data) -> None:
        self._said_to_be.pop(data["was"], None)
        if data["same"]:
            self._said_to_be[data["was"]] = data["member"]
        self.same_as = {}
        for was, now in self._said_to_be.items():
            while now in self._said_to_be:
                now = self._said_to_be[now]
            self.same_as[was] = now
        self.revision += 1

    @follows("joined")
    def _know_a_bot_by_its_name(self, data: Data) -> None:
        """A bot that is put back is the same bot."""
        *earlier, newcomer = self._roster.members
        if newcomer.bot:
            namesakes = (each for each in earlier if each.bot and each.name == newcomer.name)
            if first := next(namesakes, None):
                self._said_to_be[newcomer.id] = self.same_as[newcomer.id] = first.id
                self.revision += bool(self.results)  # its colour may have been taken meanwhile

    @follows("member")
    def _note_name(self, data: Data) -> None:
        if data["member"] in self.players and ("name" in data or "gone" in data):
            self.revision += 1

    @follows("avatar")
    def _note_avatar(self, _: Data) -> None:
        self.revision += bool(self.results)

    @follows("started")
    def _begin_match(self, _: Data) -> None:
        zeros = [0] * len(self._roster.seats)
        self._booked = zeros, zeros

    @follows("dealt")
    @follows("moved")
    @follows("closed")
    def _book(self, _: Data) -> None:
        match = self._play.match
        if not match or match.deal.to_act or self._play.prepared:
            return
        chips = match.balances
        refunds = [*map(sub, with_pot_returned(chips, match.deal.paid_in), chips)]
        more_chips = [*map(sub, chips, self._booked[0])]
        more_refunds = [*map(sub, refunds, self._booked[1])]
        # Closing only hands a pot back, which the last result has already reckoned with.
        changes_debts = not match.closed or any(map(add, more_chips, more_refunds))
        if result := self._open_result() if changes_debts else self._last_result():
            self._booked = chips, refunds
            result.chips = (*map(add, result.chips, more_chips),)
            result.refunds = (*map(add, result.refunds, more_refunds),)
            if match.over and match.deals_played:
                result.winners = tuple(result.people[seat] for seat in match.winners)
            self.revision += 1

    def _last_result(self) -> MatchResult | None:
        """Of this match."""
        is_ours = self.results and self.results[-1].number == self._play.number
        return self.results[-1] if is_ours else None

    def _open_result(self) -> MatchResult:
        now, play, result = self.cursor.now, self._play, self._last_result()
        if not result or result.is_settled or now - result.ended_at > EVENING_GAP:
            began = now if result or now - play.started_at > EVENING_GAP else play.started_at
            people, zeros = play.played[-1].seats, (0,) * len(self._roster.seats)
            result = MatchResult(began, now, people, zeros, zeros, number=play.number, position=0)
            self.results.append(result)
            self.seated.update(people)
            self.players.update(each.id for each in self._roster.seats if not each.bot)
        result.ended_at, result.position = now, self.cursor.position
        return result
