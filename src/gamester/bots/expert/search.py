"""Any game: try each move on deals that agree with the view, and play them out at random."""

import random

from gamester.bots.assessment import Assessment
from gamester.bots.expert.wording import tenths
from gamester.core.errors import GamesterError, Phrase
from gamester.core.match import Match
from gamester.core.view import View

_EFFORT = 30_000  # in moves played
_MOST_SAMPLES = 300
_LONGEST_TRIAL = 400  # random players may never end a deal
_COST_OF_A_COPY = 4
_COST_OF_SAMPLING_AN_EVENT = 20


def assess(view: View, rng: random.Random) -> list[Assessment]:
    assert view.seat is not None
    gains = dict.fromkeys(view.legal_moves, 0.0)
    longest = min(_LONGEST_TRIAL, _EFFORT // len(gains))
    samples = effort = 0
    while effort < _EFFORT and samples < _MOST_SAMPLES:
        try:
            match = view.sample(rng)
        except GamesterError:
            break  # the moves so far say too much about hidden cards for a general search
        samples += 1
        effort += _COST_OF_SAMPLING_AN_EVENT * len(view.events)
        # Every move meets the same cards and the same luck, so few trials tell them apart.
        luck = rng.getrandbits(64)
        for move in gains:
            trial = match.copy()
            trial.play(view.seat, move)
            effort += _COST_OF_A_COPY + _play_on(trial, longest, random.Random(luck))
            gains[move] += _score(trial, view.seat) - _score(match, view.seat)
    if not samples:
        reason = Phrase("No trial deal could be made, so this move is only a guess.")
        return [Assessment(move, 0, reason) for move in rng.sample([*gains], len(gains))]
    return [
        Assessment(move, gain / samples, _reason(gain / samples)) for move, gain in gains.items()
    ]


def _play_on(match: Match, longest: int, rng: random.Random) -> int:
    """Play at random to the end of the deal. Gives the number of moves played."""
    played = 0
    while (to_act := match.to_act) and played < longest:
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
