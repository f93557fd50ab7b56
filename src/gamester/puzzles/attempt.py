"""One step of an attempt at a puzzle. Between steps, the caller keeps the moves so far."""

from collections.abc import Sequence
from typing import Literal

from gamester.bots.solver import solve
from gamester.core.errors import BadOption, Phrase
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.puzzles.collection import PLAYER, Puzzle
from gamester.words import Words

Outcome = Literal["playing", "solved", "refuted", "shown"]


class Attempt:
    def __init__(self, puzzle: Puzzle, moves: Sequence[str], words: Words) -> None:
        """`moves` are both sides', from the puzzle's position. They must have kept the win."""
        self._source, self._words = puzzle.source, words
        self.match = match = puzzle.start(words)
        self._first = len(match.deal.moves)
        for move in moves:
            match.play(match.to_act[0] if match.to_act else PLAYER, move)
        if moves and (match.to_act not in ([], [PLAYER]) or not _is_won(match)):
            raise BadOption("bad_moves", Phrase("These moves are not on the way to a win."))
        self.positions: list[Match] = []  # after each move made since
        self.outcome: Outcome = "playing" if match.to_act else "solved"
        self._explanation = ""

    @property
    def moves(self) -> list[Move]:
        return [move for _, move in self.match.deal.moves[self._first :]]

    @property
    def note(self) -> str:
        """What to tell the player now, with *stars* for bold."""
        words = self._words
        if self.outcome == "solved":
            chips = self.match.balances[PLAYER]
            return words.plural(
                "*Solved!* You win {n} chip.", "*Solved!* You win {n} chips.", chips
            )
        if self.outcome != "playing":
            return self._explanation
        if not self.moves:
            return words.say("*Only one lead wins.* Find it, and go out first against best play.")
        standing = words.say("*You are still winning.*")
        return f"{standing} {self._source.task(self.match, words)}"

    def play(self, move: str) -> None:
        """Goes on to the player's next real choice or, if the win is gone, to the end."""
        before, match = self.match.copy(), self.match
        self._play(PLAYER, move)
        wins = _is_won(match)
        for seat, best in solve(match).line if match.to_act else ():
            if wins and seat == PLAYER and len(match.legal_moves(seat)) > 1:
                return
            self._play(seat, best)
        self.outcome = "solved" if wins else "refuted"
        if not wins:
            played = match.deal.moves[len(before.deal.moves) :]
            self._explanation = self._source.explain_loss(before, played, self._words)

    def show_answer(self) -> None:
        """Best play on both sides, from here to the end."""
        line = solve(self.match).line
        self.outcome = "shown"
        self._explanation = self._source.explain_win(self.match, line, self._words)
        for seat, move in line:
            self._play(seat, move)

    def _play(self, seat: int, move: str) -> None:
        self.match.play(seat, move)
        self.positions.append(self.match.copy())


def _is_won(match: Match) -> bool:
    """Whether the player comes out ahead with best play."""
    if not match.to_act:
        return match.balances[PLAYER] > 0
    return (solve(match).value > 0) == (match.to_act == [PLAYER])
