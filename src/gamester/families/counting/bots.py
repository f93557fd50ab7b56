"""Stick-at-N: draw while the hand's total is under N."""

import re
from collections.abc import Callable
from typing import Any

from gamester.bots.base import Bot
from gamester.bots.family import FamilyBots
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View
from gamester.families.counting.casual import casual_threshold
from gamester.families.counting.variants import is_modelled
from gamester.games._counting import DRAW, STICK, Counting, total
from gamester.words import Words

_THRESHOLDS_OFFERED = 8


class StickAt(Bot):
    def __init__(self, threshold: int, seed: int | None = None) -> None:
        super().__init__(seed)
        self.threshold = threshold

    def check_game(self, game: type[Game]) -> None:
        if not issubclass(game, Counting):
            problem = Phrase(
                "stick-at-N plays only One-and-Thirty, Bone Ace and Hannikin, not {game}.",
                game=game.name,
            )
            raise BadOption("unknown_bot", problem)

    def decide(self, view: View) -> Move:
        return DRAW if total(view.hand, view.setup.options["ace"]) < self.threshold else STICK

    def fast_move(self, match: Match, seat: int) -> Move:
        deal: Any = match.deal
        return DRAW if deal.totals[seat] < self.threshold else STICK


class CountingBots(FamilyBots):
    patterns = ("stick-at-N",)

    @staticmethod
    def offered(game: type[Game]) -> list[str]:
        assert issubclass(game, Counting)
        return [f"stick-at-{each}" for each in range(game.target, 0, -1)[:_THRESHOLDS_OFFERED]]

    @staticmethod
    def named(name: str, seed: int | None) -> Bot | None:
        found = re.fullmatch(r"stick-at-(\d{1,3})", name)
        return StickAt(int(found[1]), seed) if found else None

    @staticmethod
    def label(name: str, words: Words) -> str:
        return words.say("Sticks at {total}", total=name.removeprefix("stick-at-"))

    @staticmethod
    def fast_move(bot: object) -> Callable[[Match, int], Move] | None:
        return bot.fast_move if type(bot) is StickAt else None

    @staticmethod
    def fast_casual(setup: Setup) -> Callable[[float, Match, int], Move] | None:
        return _casual_move if is_modelled(setup) else None


def _casual_move(boldness: float, match: Match, seat: int) -> Move:
    deal: Any = match.deal
    threshold = casual_threshold(boldness, deal.target, deal.count - 1 - len(deal.out))
    return DRAW if deal.totals[seat] < threshold else STICK
