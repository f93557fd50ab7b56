"""Stick-at-N: draw while the hand's total is under N."""

from collections.abc import Callable
from typing import Any

from gamester.bots.family import FamilyBots
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View
from gamester.families.counting.casual import casual_threshold
from gamester.families.counting.variants import is_modelled
from gamester.games._counting import DRAW, STICK, Counting, total

_THRESHOLDS_OFFERED = 8


class CountingBots(FamilyBots):
    @staticmethod
    def stick_thresholds(game: type[Game]) -> range:
        assert issubclass(game, Counting)
        return range(game.target, 0, -1)[:_THRESHOLDS_OFFERED]

    @staticmethod
    def stick_at(threshold: int, view: View) -> Move:
        return DRAW if total(view.hand, view.setup.options["ace"]) < threshold else STICK

    @classmethod
    def fast_stick_at(cls, threshold: int, match: Match, seat: int) -> Move:
        deal: Any = match.deal
        return DRAW if deal.totals[seat] < threshold else STICK

    @staticmethod
    def fast_casual(setup: Setup) -> Callable[[float, Match, int], Move] | None:
        return _casual_move if is_modelled(setup) else None


def _casual_move(boldness: float, match: Match, seat: int) -> Move:
    deal: Any = match.deal
    threshold = casual_threshold(boldness, deal.target, deal.count - 1 - len(deal.out))
    return DRAW if deal.totals[seat] < threshold else STICK
