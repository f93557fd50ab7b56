"""Any game: try each move on deals that agree with the view, and play them out at random."""

import random

from gamester.bots.assessment import Assessment
from gamester.bots.expert.wording import tenths
from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View

_EFFORT = 30_000  # in moves played
_MOST_SAMPLES = 300
_LONGEST_TRIAL = 400  # random players may never end a deal
_COST_OF_A_COPY = 3
_COST_OF_SAMPLING_AN_EVENT = 20


def assess(view: View, rng: random.Random) -> list[Assessment]:
    assert view.seat is not None
    gains = dict.fromkeys(view.legal_moves, 0.0)
    samples = effort = 0
    while effort < _EFFORT and samples < _MOST_SAMPLES:
        match = view.sample(rng)
        samples += 1
        effort += _COST_OF_SAMPLING_AN_EVENT * len(view.events)
        # Every move meets the same cards and the same luck, so few trials tell them apart.
        luck = rng.getrandbits(64)
        for move in gains:
            trial = match.copy()
            effort += _COST_OF_A_COPY + _play_out(trial, view.seat, move, random.Random(luck))
            gains[move] += _score(trial, view.seat) - _score(match, view.seat)
    return [
        Assessment(move, gain / samples, _reason(gain / samples)) for move, gain in gains.items()
    ]


def _play_out(match: Match, seat: int, move: Move, rng: random.Random) -> int:
    """Play the move and then on to the end of the deal. Gives the number of moves played."""
    match.play(seat, move)
    played = 1
    while (to_act := match.to_act) and played < _LONGEST_TRIAL:
        match.play(to_act[0], rng.choice(match.legal_moves(to_act[0])))
        played += 1
    return played


def _score(match: Match, seat: int) -> float:
    """The seat's chips, or, where points win the match, its lead in points over the others."""
    if not match.setup.game.scores_points:
        return match.balances[seat]
    points = match.points
    return points[seat] - (sum(points) - points[seat]) / max(1, len(points) - 1)


def _reason(gain: float) -> Phrase:
    if gain < 0:
        return Phrase("In trial deals this move lost {mean} on average.", mean=tenths(-gain))
    return Phrase("In trial deals this move gained {mean} on average.", mean=tenths(gain))
