"""Perfect play for two players who can deduce each other's cards.

Between two leads the only real choice is where the manille steps in, so a run is one step of the
search. A table keeps each position's bounds and best lead from one null window to the next. A
loser can be left only with the cards below all of the winner's, and one more block, which bounds
the value. A lead that sheds one's own cards and leaves every stop in the same hand is made at once.

For speed this restates the rules. Tests compare it with a search of every move through real
matches, on endings under every combination of the options that affect play.
"""

from gamester.bots.solver import Solution, Solver
from gamester.core.cards import Card
from gamester.core.errors import BadOption, Phrase, WrongPhase
from gamester.core.match import Match
from gamester.core.setup import Setup
from gamester.families.runs.solver.choices import Choice, best_choice, search_for
from gamester.families.runs.solver.search import Budget, Search
from gamester.families.variants import has_rules_of
from gamester.games.manille import Manille


class RunsSolver(Solver):
    def can_solve(self, setup: Setup) -> bool:
        return has_rules_of(setup.game, Manille) and len(setup.players) == 2

    def solve(self, match: Match) -> Solution:
        if not has_rules_of(match.setup.game, Manille):
            return super().solve(match)
        _check(match)
        search, match = search_for(match.setup, Budget()), match.copy()
        [first] = match.to_act
        value = best_choice(_choices(search, match)).low
        line = []
        runs: list[list[tuple[int, Card]]] = []
        while match.to_act:
            [seat] = match.to_act
            goal = value if seat == first else -value
            move = next(each.move for each in _choices(search, match) if each.reaches(goal))
            line.append((seat, move))
            if move.card:
                if not runs or not match.deal.facts().needed:
                    runs.append([])
                runs[-1].append((seat, move.card))
            match.play(seat, move)
        heading = Phrase("Best play on both sides, a run to a line, without the passes:")
        return Solution(value, line, runs, heading)

    def why_not(self, game: str) -> Phrase:
        return Phrase("Only two-handed Manille can be solved, and this game is {game}.", game=game)


def _choices(search: Search, match: Match) -> list[Choice]:
    return [Choice(search, match, move) for move in match.legal_moves(match.to_act[0])]


def _check(match: Match) -> None:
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
