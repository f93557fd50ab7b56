"""What is proved so far about each legal move of a real deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.families.runs.solver.comet import CometSearch
from gamester.families.runs.solver.manille import ByRank, InSuit
from gamester.families.runs.solver.search import WORST, Budget, Search
from gamester.games._runs import Runs
from gamester.games.comet import Comet


def search_for(setup: Setup, budget: Budget) -> Search:
    """For two-handed Manille or Comet."""
    if issubclass(setup.game, Comet):
        return CometSearch(setup.options, budget)
    return (ByRank if setup.options["runs"] == "rank" else InSuit)(setup.options, budget)


@dataclass(slots=True)
class Choice:
    """A move, and bounds on the chips that its player gains from now on with best play."""

    search: Search
    match: Match
    move: Move
    low: int = WORST
    high: int = -WORST

    def reaches(self, goal: int) -> bool:
        if self.low < goal <= self.high:
            self._narrow(goal)
        return self.low >= goal

    def settle(self) -> None:
        """Find the exact value."""
        while self.low < self.high:
            self._narrow(self.low + 1 if self.low > WORST else min(self.high, 1))

    def _narrow(self, goal: int) -> None:
        # The real rules make this move and the forced ones after it.
        [seat], after = self.match.to_act, self.match.copy()
        after.play(seat, self.move)
        while after.to_act and len(legal := after.legal_moves(after.to_act[0])) == 1:
            after.play(after.to_act[0], legal[0])
        value = after.balances[seat] - self.match.balances[seat] + after.pot // 2
        assert isinstance(after.deal, Runs)
        if not after.to_act:
            self.low = self.high = value
            return
        if after.to_act == [seat]:
            value += self.search.position(after.deal, goal - value)
        else:
            value -= self.search.position(after.deal, 1 - goal + value)
        if value >= goal:
            self.low = value
        else:
            self.high = value


def best_choice(choices: Sequence[Choice]) -> Choice:
    """A best move, with its exact value. It is found soonest if the likeliest come first."""
    goal = 1
    while not (best := next((each for each in choices if each.reaches(goal)), None)):
        goal = max(each.high for each in choices)
    best.settle()
    for choice in choices:
        if choice.reaches(best.low + 1):
            best = choice
            best.settle()
    return best
