"""How long people take over a deal of a counting game."""

from gamester.tables.play.match_length import MatchLength


class CountingMatchLength(MatchLength):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 10 + 8 * players
