"""How a finished match went for one seat."""

from typing import NamedTuple

from gamester.core.match import Match


class Outcome(NamedTuple):
    won: bool  # alone or in a tie
    score: int  # chips or, where points decide, the lead over the best of the others
    in_points: bool
    closed: bool  # ended early
    points: int


def outcome_for(match: Match, seat: int) -> Outcome:
    in_points, points = match.setup.game.scores_points, match.points
    own = points.pop(seat)
    score = own - max(points) if in_points else match.balances[seat]
    return Outcome(seat in match.winners, score, in_points, match.closed, own)
