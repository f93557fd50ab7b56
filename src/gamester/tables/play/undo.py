"""The deal's moves so far, kept for undo."""

from collections.abc import Sequence

from gamester.core.match import Match
from gamester.core.notation import read_pack


class UndoHistory:
    def __init__(self, just_dealt: Match) -> None:
        self._start = just_dealt.copy()
        self._steps: list[tuple[int, str, Sequence[str]]] = []

    def play(self, match: Match, seat: int, move: str, reshuffles: Sequence[str]) -> None:
        _play(match, seat, move, reshuffles)
        self._steps.append((seat, move, reshuffles))

    def back_to(self, moves: int) -> Match:
        """The match as it was after this many of the deal's moves."""
        del self._steps[moves:]
        match = self._start.copy()
        for step in self._steps:
            _play(match, *step)
        return match


def _play(match: Match, seat: int, move: str, reshuffles: Sequence[str]) -> None:
    deal = match.deal
    for pack in reshuffles:
        deal.packs += (read_pack(pack, deal.stock + deal.laid),)
    match.play(seat, move)
