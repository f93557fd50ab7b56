"""Matches that last about ten minutes among people at the relaxed pace."""

from collections.abc import Mapping
from typing import Any

from gamester.core.family import family_part
from gamester.core.game import Game

PARTY_SECONDS = 600


class MatchLength:
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        """Roughly how long people take over a deal at the relaxed pace, with its bill."""
        return 15 * players

    @classmethod
    def options(cls, deals: int, players: int, changes: Mapping[str, Any]) -> dict[str, int]:
        """The options for a match of about this many deals, to suit the host's own `changes`."""
        return {"deals": deals}


def party_options(
    game: type[Game], players: int, changes: Mapping[str, Any] | None = None
) -> dict[str, int]:
    """Options that make the match that long, unless the house rules in `changes` set a length."""
    changes = changes or {}
    length = match_length_for(game)
    deals = changes.get("deals") or _party_deals(length.deal_seconds(players), players)
    return length.options(deals, players, changes)


def match_length_for(game: type[Game]) -> type[MatchLength]:
    return family_part(game, "match_length", MatchLength)


def _party_deals(deal_seconds: float, players: int) -> int:
    """Where there is time, all deal equally often."""
    deals = max(1, round(PARTY_SECONDS / deal_seconds))
    whole_rounds = max(1, round(deals / players)) * players
    return whole_rounds if abs(whole_rounds - deals) <= deals / 4 else deals
