"""A bot's face at the end of a deal. It follows from the scores alone, which everyone has seen."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from operator import sub
from typing import Literal

from gamester.tables.table import Table

Mood = Literal["pleased", "dismayed"]
RECORD_MARGIN = 1.5  # over the earlier deals' most, so that a mood is rare


def bot_moods(table: Table) -> list[Mood | None]:
    """By seat. While there is a move to make, no face changes."""
    match, chart, seats = table.play.match, table.chart, table.roster.seats
    if not match or match.deal.to_act or match.closed or not any(each.bot for each in seats):
        return []
    scores = chart.points if match.setup.game.scores_points else chart.balances
    found = moods([*scores])
    return [found.get(seat) if member.bot else None for seat, member in enumerate(seats)]


def moods(scores: Sequence[Sequence[int]]) -> dict[int, Mood]:
    """By seat: by far the match's biggest win or loss, or the lead changing hands."""
    if len(scores) < 4:  # the first two deals have too little to be compared with
        return {}
    *earlier, latest = ([*map(sub, after, before)] for before, after in pairwise(scores))
    found: dict[int, Mood] = {}
    # At equal stakes the lead always passes through a tie.
    leader, *before_now = (_only(max, each) for each in reversed(scores))
    old_leader = next((seat for seat in before_now if seat is not None), None)
    if old_leader is not None and leader is not None and leader != old_leader:
        found = {old_leader: "dismayed", leader: "pleased"}
    winner, loser = _only(max, latest), _only(min, latest)
    if winner is not None and latest[winner] > RECORD_MARGIN * max(map(max, earlier)):
        found[winner] = "pleased"
    if loser is not None and latest[loser] < RECORD_MARGIN * min(0, *map(min, earlier)):
        found[loser] = "dismayed"
    return found


def _only(extreme: Callable[[Sequence[int]], int], figures: Sequence[int]) -> int | None:
    """The seat with that figure, unless it is shared."""
    figure = extreme(figures)
    return figures.index(figure) if figures.count(figure) == 1 else None
