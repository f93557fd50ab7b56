"""One step of an attempt at a puzzle. It keeps no state, so the caller holds the moves so far."""

from collections.abc import Sequence
from typing import Literal

from gamester.bots.solver import solve
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.puzzles.collection import PLAYER, Puzzle
from gamester.words import Words

Outcome = Literal["playing", "solved", "refuted", "shown"]


class Attempt:
    def __init__(self, puzzle: Puzzle, moves: Sequence[str], words: Words) -> None:
        """`moves` are both sides', from the puzzle's position."""
        self._source, self._words = puzzle.source, words
        self.match = puzzle.start(words)
        self._first = len(self.match.deal.moves)
        for move in moves:
            self.match.play(next(iter(self.match.to_act), PLAYER), move)
        self.positions: list[Match] = []  # after each move made since
        self.outcome: Outcome = "playing" if self.match.to_act else "solved"
        self.explanation = ""

    @property
    def moves(self) -> list[Move]:
        return [move for _, move in self.match.deal.moves[self._first :]]

    def play(self, move: str) -> None:
        """Goes on to the player's next real choice or, if the win is gone, to the end."""
        before = self.match.copy()
        self._play(PLAYER, move)
        if self.match.to_act:
            value, line, _ = solve(self.match)
            wins = (value > 0) == (self.match.to_act == [PLAYER])
            for seat, best in line:
                if wins and seat == PLAYER and len(self.match.legal_moves(seat)) > 1:
                    return
                self._play(seat, best)
        if self.match.balances[PLAYER] > 0:
            self.outcome = "solved"
        else:
            self.outcome = "refuted"
            played = self.match.deal.moves[len(before.deal.moves) :]
            self.explanation = self._source.explain_loss(before, played, self._words)

    def show_answer(self) -> None:
        """Best play on both sides, from here to the end."""
        line = solve(self.match).line
        self.outcome = "shown"
        self.explanation = self._source.explain_win(self.match, line, self._words)
        for seat, move in line:
            self._play(seat, move)

    def _play(self, seat: int, move: str) -> None:
        self.match.play(seat, move)
        self.positions.append(self.match.copy())
