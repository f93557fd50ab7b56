"""Matches that last about ten minutes among people at the relaxed pace."""

from gamester.core.game import Game
from gamester.games._counting import Counting
from gamester.games._runs import Runs
from gamester.games.minoru import Minoru
from gamester.games.speculant import Speculant

PARTY_SECONDS = 600


def deal_seconds(game: type[Game], players: int) -> float:
    """Roughly how long a deal that counts takes, with the pause after it."""
    if issubclass(game, Minoru):
        return 45
    if issubclass(game, Speculant):
        return 20 + 22 * players
    if issubclass(game, Counting):
        return 10 + 8 * players
    if issubclass(game, Runs):
        return 80
    return 15 * players


def party_options(game: type[Game], players: int) -> dict[str, int]:
    """Options that make the match that long. Where there is time, all deal equally often."""
    deals = max(1, round(PARTY_SECONDS / deal_seconds(game, players)))
    rounds = max(1, round(deals / players))
    if abs(rounds * players - deals) <= deals / 4:
        deals = rounds * players
    if issubclass(game, Minoru):
        return {"deals": deals, "bank_term": max(1, deals // players)}
    return {"deals": deals}
