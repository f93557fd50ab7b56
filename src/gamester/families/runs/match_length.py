"""How long people take over a deal of runs."""

from gamester.tables.play.match_length import MatchLength


class RunsMatchLength(MatchLength):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 80
