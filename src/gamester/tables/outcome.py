"""How a finished match went for one seat."""

from typing import Any, NamedTuple

from gamester.core.match import Match
from gamester.tables.members import Member
from gamester.tables.table import Table


class Outcome(NamedTuple):
    won: bool  # alone or in a tie
    score: int  # chips or, where points decide, the lead over the best of the others
    in_points: bool
    closed: bool  # ended early


def outcome_for(match: Match, seat: int) -> Outcome:
    in_points, points = match.setup.game.scores_points, match.points
    score = points.pop(seat) - max(points) if in_points else match.balances[seat]
    return Outcome(seat in match.winners, score, in_points, match.closed)


def outcome_json(table: Table, member: Member | None) -> dict[str, Any] | None:
    """None until the match is over, and for someone who has no seat in it."""
    match = table.match
    if not match or not match.over or (seat := table.seat_of(member)) is None:
        return None
    return outcome_for(match, seat)._asdict()
