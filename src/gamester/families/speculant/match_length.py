"""How long people take over a deal of Speculant."""

from gamester.tables.play.match_length import MatchLength


class SpeculantMatchLength(MatchLength):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 20 + 22 * players
