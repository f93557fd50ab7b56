"""What the decisions of one deal were worth to each seat, and which of them were mistakes."""

from collections.abc import Hashable

from gamester.analysis.review.findings import Mistake
from gamester.analysis.review.judging import Comparison, Judge, Steps, Verdict, finish
from gamester.core.family import family_part
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View

MIN_COST = 0.1
_MIN_POT_SHARE = 0.02


class Ledger:
    """Subclassed in `families/<family>/review.py`.

    By default a mistake's cost passes to the other players in equal shares.
    """

    assessment_effort = 25  # roughly in milliseconds, but the same on every machine

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.play = [0.0] * len(setup.players)
        self.choices = [0] * len(setup.players)
        self.mistakes: dict[Hashable, Mistake] = {}
        self._judge = Judge()
        self._effort = 0

    @staticmethod
    def applies_to(setup: Setup) -> bool:
        """False for a subclass of the game whose rules the ledger's values do not hold for."""
        return True

    @property
    def effort(self) -> int:
        return self._effort + self._judge.assessments * self.assessment_effort

    def add_choice(self, view: View, number: int, made: Move) -> Steps[None]:
        """Evaluate a choice among two or more moves."""
        seat = view.seat
        assert seat is not None
        self.choices[seat] += 1
        self._effort += (len(view.events) + len(view.legal_moves)) // 50
        mistake = None
        if verdict := (yield from self.verdict(view, made)):
            mistake = Mistake(view.deal_number, number, seat, made, *verdict, view)
        self.record(view, seat, made, mistake)

    def verdict(self, view: View, made: Move) -> Steps[Verdict | None]:
        if not self.can_be_blamed(made):
            return None
        return (yield from self._judge.verdict(view, made, self.min_cost(view), self.is_required))

    def can_be_blamed(self, made: Move) -> bool:
        """False for a move that is no mistake, even where another gains more."""
        return True

    def min_cost(self, view: View) -> float:
        """Moves that are closer than this are as good as each other."""
        return max(MIN_COST, _MIN_POT_SHARE * view.pot)

    def is_required(self, move: Move) -> bool:
        """Whether a player can be blamed for not making this move."""
        return True

    def record(self, view: View, seat: int, made: Move, mistake: Mistake | None) -> None:
        if mistake:
            self.mistakes[mistake.move] = mistake
            self.split_cost(mistake)

    def split_cost(self, mistake: Mistake) -> None:
        others = [seat for seat in range(len(self.play)) if seat != mistake.seat]
        self.play[mistake.seat] -= mistake.cost
        for other in others:
            self.play[other] += mistake.cost / len(others)

    def own(self, seat: int) -> float:
        """The part of this seat's `play` that its own decisions made."""
        return -sum(each.cost for each in self.mistakes.values() if each.seat == seat)

    def transfer(self, loser: int, gainer: int, amount: float) -> None:
        self.play[loser] -= amount
        self.play[gainer] += amount


def ledger_for(setup: Setup) -> Ledger:
    ledger = family_part(setup.game, "review", Ledger)
    return ledger(setup) if ledger.applies_to(setup) else Ledger(setup)


def mistake_in(view: View, move: Move) -> Verdict | None:
    """What a review would say of this legal move, or None if it would not blame it."""
    return finish(ledger_for(view.setup).verdict(view, move))


def compare_moves(view: View, one: Move, other: Move) -> Comparison:
    """Of two different legal moves. For a mistake and its best move, it agrees with the review."""
    return Judge().compare(view, one, other, ledger_for(view.setup).min_cost(view))
