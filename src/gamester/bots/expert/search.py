"""The general search: try each move on deals sampled from the view, with random playouts."""

import random

from gamester.bots.assessment import Assessment
from gamester.bots.expert.wording import tenths, with_unit
from gamester.core.errors import GamesterError, Phrase
from gamester.core.match import Match
from gamester.core.view import View

_BUDGET = 30_000  # in moves played
_MAX_SAMPLES = 300
_MAX_PLAYOUT_MOVES = 400  # random players may never end a deal
_COPY_COST = 4
_SAMPLING_COST_PER_EVENT = 20


def assess(view: View, rng: random.Random) -> list[Assessment]:
    assert view.seat is not None
    gains = dict.fromkeys(view.legal_moves, 0.0)
    max_moves = min(_MAX_PLAYOUT_MOVES, _BUDGET // len(gains))
    samples = spent = 0
    while spent < _BUDGET and samples < _MAX_SAMPLES:
        try:
            match = view.sample(rng)
        except GamesterError:
            break  # the moves so far say too much about hidden cards for a general search
        samples += 1
        spent += _SAMPLING_COST_PER_EVENT * len(view.events)
        # Every move gets the same cards and random numbers, so few playouts tell them apart.
        seed = rng.getrandbits(64)
        for move in gains:
            trial = match.copy()
            trial.play(view.seat, move)
            spent += _COPY_COST + _play_out(trial, max_moves, random.Random(seed))
            gains[move] += _score(trial, view.seat) - _score(match, view.seat)
    if not samples:
        reason = Phrase("No trial deal could be made, so this move is only a guess.")
        return [Assessment(move, 0, reason) for move in rng.sample([*gains], len(gains))]
    return [
        Assessment(move, gain / samples, _reason(gain / samples, view))
        for move, gain in gains.items()
    ]


def _play_out(match: Match, max_moves: int, rng: random.Random) -> int:
    """Play at random to the end of the deal. Returns the number of moves played."""
    played = 0
    while (to_act := match.to_act) and played < max_moves:
        match.play(to_act[0], rng.choice(match.legal_moves(to_act[0])))
        played += 1
    return played


def _score(match: Match, seat: int) -> float:
    """The seat's chips, or, where points win the match, its lead in points over the others."""
    if not match.setup.game.scores_points:
        return match.balances[seat]
    points = match.points
    return points[seat] - (sum(points) - points[seat]) / max(1, len(points) - 1)


def _reason(gain: float, view: View) -> Phrase:
    mean = with_unit(tenths(abs(gain)), in_points=view.setup.game.scores_points)
    if gain < 0:
        return Phrase("In trial deals this move lost {mean} on average.", mean=mean)
    return Phrase("In trial deals this move gained {mean} on average.", mean=mean)
