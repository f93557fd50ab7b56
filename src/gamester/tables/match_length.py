"""Matches that last about ten minutes among people at the relaxed pace."""

from collections.abc import Mapping
from typing import Any

from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.tables.pacing import pacing_for

PARTY_SECONDS = 600


class MatchLength:
    @classmethod
    def options(cls, deals: int, players: int, changes: Mapping[str, Any]) -> dict[str, int]:
        """The options for a match of about this many deals, to suit the host's own `changes`."""
        return {"deals": deals}


def party_options(
    game: type[Game], players: int, changes: Mapping[str, Any] | None = None
) -> dict[str, int]:
    """Options that make the match that long, unless the house rules in `changes` set a length."""
    changes = changes or {}
    deals = changes.get("deals") or _party_deals(game, players)
    return family_part(game, "match_length", MatchLength).options(deals, players, changes)


def _party_deals(game: type[Game], players: int) -> int:
    """Where there is time, all deal equally often."""
    deals = max(1, round(PARTY_SECONDS / pacing_for(game).deal_seconds(players)))
    whole_rounds = max(1, round(deals / players)) * players
    return whole_rounds if abs(whole_rounds - deals) <= deals / 4 else deals
