"""A short match of Minoru, in which everyone takes the bank if there are races enough."""

from collections.abc import Mapping
from typing import Any

from gamester.games.minoru import LONGEST_TERM
from gamester.tables.play.match_length import MatchLength


class MinoruMatchLength(MatchLength):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 51

    @classmethod
    def options(cls, deals: int, players: int, changes: Mapping[str, Any]) -> dict[str, int]:
        term = changes.get("bank_term", min(max(1, deals // players), LONGEST_TERM))
        if "bank_term" in changes and "deals" not in changes:
            # Whole rounds of the table or, in a crowd too large for that, whole terms.
            unit = term * players if players <= deals else term
            deals = max(1, round(deals / unit)) * unit
        return {"deals": deals, "bank_term": term}
