"""The results of a review."""

from typing import NamedTuple

from gamester.analysis.review.shares import Shares
from gamester.core.errors import Phrase
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View


class Mistake(NamedTuple):
    deal: int  # as in the record, from 1
    move: int  # within the deal, from 1
    seat: int
    made: Move
    best: Move
    cost: float  # on average, over all that the player could not see
    reason: Phrase  # what makes the best move better than the one made
    view: View  # all that the player knew


class Account(NamedTuple):
    """One player's result, which is `play` + `luck`."""

    result: float
    play: float
    luck: float
    choices: int  # moves that had an alternative
    mistakes: int
    cost: float  # of those mistakes


class Review(NamedTuple):
    setup: Setup
    deals: int  # in the record
    reviewed: int  # how many of them, from the first
    unfinished: bool  # the last deal reviewed is still being played, and is not in the results
    in_points: bool  # the figures are a lead in points, and not chips
    accounts: list[Account]  # by seat
    mistakes: list[Mistake]  # the costliest first
    shares: list[Shares]  # by seat
