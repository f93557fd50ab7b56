"""The deal's moves so far, kept for undo."""

from collections.abc import Sequence

from gamester.core.match import Match
from gamester.core.notation import read_pack
from gamester.lessons.choices import is_mid_slip


class UndoHistory:
    def __init__(self, just_dealt: Match) -> None:
        self.choices: list[int] = []  # how many moves came before each that may be taken back
        self._start = just_dealt.copy()
        self._steps: list[tuple[int, str, Sequence[str]]] = []

    def play(self, match: Match, seat: int, move: str, reshuffles: Sequence[str]) -> None:
        _play(match, seat, move, reshuffles)
        self._steps.append((seat, move, reshuffles))

    def note_choice(self, match: Match, seat: int) -> None:
        """Before a move that a person had a say in. A whole betting slip is one choice."""
        if not is_mid_slip(match, seat) and len(match.legal_moves(seat)) > 1:
            self.choices.append(len(match.deal.moves))

    def back_to(self, moves: int) -> Match:
        """The match as it was after this many of the deal's moves."""
        del self._steps[moves:]
        self.choices = [each for each in self.choices if each < moves]
        match = self._start.copy()
        for step in self._steps:
            _play(match, *step)
        return match


def _play(match: Match, seat: int, move: str, reshuffles: Sequence[str]) -> None:
    deal = match.deal
    for pack in reshuffles:
        deal.packs += (read_pack(pack, deal.stock + deal.laid),)
    match.play(seat, move)
