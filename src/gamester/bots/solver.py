"""Best play from a position, in the games whose family has a solver."""

from typing import NamedTuple

from gamester.catalogue import all_family_parts
from gamester.core.cards import Card
from gamester.core.errors import BadOption, Phrase
from gamester.core.family import family_part
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup


class Solution(NamedTuple):
    value: int  # chips for the player to move
    line: list[tuple[int, Move]]  # every move to the end of the deal, passes included
    runs: list[list[tuple[int, Card]]]  # the line's cards and their seats, grouped for display
    heading: Phrase  # above those


class Solver:
    """Subclassed in `families/<family>/solver`. By default a game cannot be solved."""

    def can_solve(self, setup: Setup) -> bool:
        return False

    def solve(self, match: Match) -> Solution:
        reasons = (each().why_not(match.game) for each in all_family_parts("solver", Solver))
        raise BadOption("not_solvable", next(reasons))

    def why_not(self, game: str) -> Phrase:
        """The refusal of a game that no family solves, which says what this one can."""
        raise NotImplementedError


def can_solve(setup: Setup) -> bool:
    return family_part(setup.game, "solver", Solver)().can_solve(setup)


def solve(match: Match) -> Solution:
    """The value of the position, and one line of best play. The match is left unchanged."""
    return family_part(match.setup.game, "solver", Solver)().solve(match)
