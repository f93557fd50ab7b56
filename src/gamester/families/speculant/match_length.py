"""How long people take over a deal of Speculant, with the void deals before it."""

from collections.abc import Mapping
from typing import Any

from gamester.games.speculant import CARDS_EACH
from gamester.tables.play.match_length import MatchLength

_CARDS_IN_PACK = 36


class SpeculantMatchLength(MatchLength):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        dealt = CARDS_EACH * players
        void = dealt / _CARDS_IN_PACK  # such a deal stops half way, on average
        return _seconds(dealt * (1 - void / 2)) / (1 - void)

    @classmethod
    def options(cls, deals: int, players: int, changes: Mapping[str, Any]) -> dict[str, int]:
        if changes.get("speculator") is False and "deals" not in changes:
            deals = round(deals * cls.deal_seconds(players) / _seconds(CARDS_EACH * players))
        return {"deals": deals}


def _seconds(cards: float) -> float:
    return 15 + 2.8 * cards
