"""Matches that last about ten minutes among people at the relaxed pace."""

from gamester.core.game import Game
from gamester.tables.pacing import pacing_for

PARTY_SECONDS = 600


def party_options(game: type[Game], players: int) -> dict[str, int]:
    """Options that make the match that long. Where there is time, all deal equally often."""
    pacing = pacing_for(game)
    deals = max(1, round(PARTY_SECONDS / pacing.deal_seconds(players)))
    rounds = max(1, round(deals / players))
    if abs(rounds * players - deals) <= deals / 4:
        deals = rounds * players
    return pacing.match_options(deals, players)
