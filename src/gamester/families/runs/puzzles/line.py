"""A line of play as its runs, for the themes and the explanations."""

from collections.abc import Sequence
from typing import NamedTuple

from gamester.core.cards import Card, cards_in
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.games._runs import NINE


class Play(NamedTuple):
    seat: int
    card: Card
    stands_for: Card | None  # only for the manille, in place of another card


class PlayedLine(NamedTuple):
    runs: list[list[Play]]  # the first is what is left of the run in progress, and may be empty
    end: Match

    @property
    def plays(self) -> list[Play]:
        return [play for run in self.runs for play in run]


def play_line(match: Match, line: Sequence[tuple[int, Move]]) -> PlayedLine:
    """The match is left unchanged."""
    match = match.copy()
    runs: list[list[Play]] = [[]] if match.deal.facts().needed else []
    for seat, move in line:
        needed = cards_in(match.deal.facts().needed)
        if not needed:
            runs.append([])
        if move.card:
            replaced = needed[0] if needed and move.card is NINE and NINE not in needed else None
            runs[-1].append(Play(seat, move.card, replaced))
        match.play(seat, move)
    return PlayedLine(runs, match)
