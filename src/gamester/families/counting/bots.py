"""Stick-at-N: draw while the hand's total is under N."""

from typing import Any

from gamester.bots.family import FamilyBots
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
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
