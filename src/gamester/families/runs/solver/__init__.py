"""Perfect play for two players who can tell each other's cards."""

from typing import NamedTuple

from gamester.core.errors import BadOption, Phrase, WrongPhase
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.solver.choices import Choice, best_of, search_for
from gamester.families.runs.solver.search import Effort, Search
from gamester.games.manille import Manille


class Solution(NamedTuple):
    value: int  # chips for the player to move
    line: list[tuple[int, Move]]  # every move to the end of the deal, passes included


def solve(match: Match) -> Solution:
    """The value of a two-handed Manille position, and one line of best play."""
    _check(match)
    search, match = search_for(match.setup, Effort()), match.copy()
    [first] = match.to_act
    value = best_of(_choices(search, match)).low
    line = []
    while match.to_act:
        [seat] = match.to_act
        due = value if seat == first else -value
        move = next(each.move for each in _choices(search, match) if each.reaches(due))
        line.append((seat, move))
        match.play(seat, move)
    return Solution(value, line)


def _choices(search: Search, match: Match) -> list[Choice]:
    return [Choice(search, match, move) for move in match.legal_moves(match.to_act[0])]


def _check(match: Match) -> None:
    if match.setup.game is not Manille:
        problem = Phrase(
            "Only two-handed Manille can be solved, and this game is {game}.", game=match.game
        )
        raise BadOption("not_solvable", problem)
    if len(match.players) != 2:
        problem = Phrase(
            "Only two-handed Manille can be solved: with {count} players, cards are hidden.",
            count=len(match.players),
        )
        raise BadOption("not_solvable", problem)
    if not match.deal_number:
        raise WrongPhase("between_deals", Phrase("There is nothing to solve: no deal has begun."))
    if not match.to_act:
        problem = Phrase(
            "There is nothing to solve: the last deal is over. "
            "To study it, take out its moves from some point on."
        )
        raise WrongPhase("match_over" if match.over else "between_deals", problem)
