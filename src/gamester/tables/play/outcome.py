"""How a finished match went for one seat."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gamester.core.deal import Opening
from gamester.core.match import Match


class Outcome(NamedTuple):
    won: bool  # alone or in a tie
    score: int  # chips or, where points decide, the lead over the best of the others
    in_points: bool
    closed: bool  # ended early
    points: int


def outcome_for(match: Match, seat: int) -> Outcome:
    score, in_points = _score(match, match, seat), match.setup.game.scores_points
    return Outcome(seat in match.winners, score, in_points, match.closed, match.points[seat])


def scores_by_deal(match: Match, openings: Sequence[Opening], seat: int) -> list[int]:
    """They add up to the outcome's score. A void deal is counted with the one after it."""
    firsts = {opening.deals_played: opening for opening in reversed(openings)}
    totals = [_score(match, firsts[played], seat) for played in sorted(firsts)]
    return [after - before for before, after in pairwise([*totals, _score(match, match, seat)])]


def _score(match: Match, moment: Match | Opening, seat: int) -> int:
    if not match.setup.game.scores_points:
        return moment.balances[seat]
    others: list[int] = [*moment.points]
    return others.pop(seat) - max(others)
