"""Reviewing a match: its costliest decisions, and luck separated from play. See docs/review.md."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

from gamester.analysis.review.findings import Account, Mistake, Review
from gamester.analysis.review.judging import Steps, finish
from gamester.analysis.review.ledgers import Ledger, compare_moves, ledger_for, mistake_in
from gamester.analysis.review.shares import Shares
from gamester.bots.expert import expert_strategy
from gamester.core.match import Match
from gamester.records import RecordedDeal, Source, read_deals

__all__ = [
    "Account",
    "Mistake",
    "Review",
    "Reviewer",
    "Shares",
    "compare_moves",
    "mistake_in",
    "review",
]

EFFORT = 40_000  # counted, not timed, so that a review stops at the same deal on any machine
_MOVES_PER_EFFORT = 50


def review(record: Source, effort: int = EFFORT) -> Review:
    """Review a record: its text, its bytes, or a `pathlib.Path`. Raises BadRecord."""
    reviewer = Reviewer(*read_deals(record), effort)
    while not reviewer.done:
        reviewer.advance()
    return reviewer.so_far()


class Reviewer:
    """A review that is made in short steps."""

    def __init__(self, match: Match, deals: list[RecordedDeal], effort: int = EFFORT) -> None:
        self.setup, self.deals = match.setup, deals
        self.reviewed = 0
        self._effort_left = effort
        # Results must be in the same unit as the expert's values.
        self._in_points = (
            self.setup.game.scores_points and expert_strategy(self.setup).values_points
        )
        seats = len(self.setup.players)
        self._results: list[float] = [0] * seats
        self._play = [0.0] * seats
        self._own = [0.0] * seats
        self._choices = [0] * seats
        self._mistakes: list[Mistake] = []
        self._unfinished = False
        self._steps = self._review_deals()

    @property
    def done(self) -> bool:
        return self.reviewed == len(self.deals) or self._effort_left < 0

    def advance(self) -> None:
        """Take one more of the expert's opinions, or finish a deal."""
        next(self._steps, None)

    def finish_by(self, mapper: Callable[..., Generator[Ledger, None, None]]) -> Iterator[None]:
        """Judge the other deals by a parallel `map`, with the same result. Yields after each."""
        judge = partial(_judged, self._effort_left)
        with closing(mapper(judge, self.deals[self.reviewed :])) as ledgers:
            for ledger in ledgers:
                self._add(ledger)
                yield
                if self.done:
                    return

    def _review_deals(self) -> Iterator[None]:
        while not self.done:
            ledger = ledger_for(self.setup)
            yield from _judging(self.deals[self.reviewed], ledger, self._effort_left)
            self._add(ledger)
            yield

    def _add(self, ledger: Ledger) -> None:
        """The next deal's. One in which the effort runs out is left out whole."""
        if ledger.effort > self._effort_left:
            self._effort_left = -1
            return
        deal = self.deals[self.reviewed]
        *_, match = deal.positions()
        self._effort_left -= ledger.effort + len(deal.moves) // _MOVES_PER_EFFORT
        self.reviewed += 1
        self._mistakes += ledger.mistakes.values()
        self._choices = [sum(pair) for pair in zip(self._choices, ledger.choices, strict=True)]
        self._unfinished = bool(match.to_act)
        if not self._unfinished:
            self._play = [sum(pair) for pair in zip(self._play, ledger.play, strict=True)]
            self._own = [own + ledger.own(seat) for seat, own in enumerate(self._own)]
            self._results = _point_leads(match.points) if self._in_points else [*match.balances]

    def so_far(self) -> Review:
        accounts = [self._account(seat) for seat in range(len(self._results))]
        return Review(
            self.setup,
            len(self.deals),
            self.reviewed,
            self._unfinished,
            self._in_points,
            accounts,
            sorted(self._mistakes, key=lambda each: (-round(each.cost, 6), each.deal, each.move)),
            [
                Shares.of(own, each.play, each.luck)
                for own, each in zip(self._own, accounts, strict=True)
            ],
        )

    def _account(self, seat: int) -> Account:
        """In tenths, so that the parts add up as they are printed."""
        result, play = round(self._results[seat], 1), round(self._play[seat], 1) or 0.0
        costs = [mistake.cost for mistake in self._mistakes if mistake.seat == seat]
        luck = round(result - play, 1) or 0.0
        return Account(result, play, luck, self._choices[seat], len(costs), round(sum(costs), 1))


def _judging(deal: RecordedDeal, ledger: Ledger, most_effort: int) -> Steps[None]:
    """Yields after each of the expert's opinions."""
    if deal.closed and not deal.finished:
        return
    for made, ((seat, move), match) in enumerate(zip(deal.moves, deal.positions(), strict=False)):
        if len(match.legal_moves(seat)) > 1:
            yield from ledger.add_choice(match.view(seat), made + 1, move)
            yield
        if ledger.effort > most_effort:
            return


def _judged(most_effort: int, deal: RecordedDeal) -> Ledger:
    ledger = ledger_for(deal.setup)
    finish(_judging(deal, ledger, most_effort))
    return ledger


def _point_leads(points: list[int]) -> list[float]:
    return [own - (sum(points) - own) / max(1, len(points) - 1) for own in points]
