"""The general search: try each move on deals sampled from the view, with random playouts."""

import random

from gamester.bots.assessment import Valuation
from gamester.bots.expert.wording import Figure, decimal, places_apart, with_unit
from gamester.core.errors import GamesterError, Phrase
from gamester.core.match import Match
from gamester.core.view import View

_BUDGET = 30_000  # in moves played
_MAX_SAMPLES = 300
_MAX_PLAYOUT_MOVES = 400  # random players may never end a deal
_COPY_COST = 4
_SAMPLING_COST_PER_EVENT = 20


def value_moves(view: View, rng: random.Random) -> list[Valuation]:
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
        return [Valuation(move, 0) for move in rng.sample([*gains], len(gains))]
    return [Valuation(move, gain / samples, {"trials": samples}) for move, gain in gains.items()]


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


def explain_difference(view: View, better: Valuation, worse: Valuation) -> Phrase:
    if "trials" not in better.figures:
        return Phrase("No trial deal could be made, so this move is only a guess.")
    places = places_apart(better.value, worse.value, 1, 2)

    def mean(one: Valuation) -> Figure:
        shown = round(one.value, places)
        sign = "−" if shown < 0 else "+" if shown else ""
        size = with_unit(decimal(abs(shown), places), in_points=view.setup.game.scores_points)
        return Figure("mean", one.move, shown, size, sign)

    first, second = mean(better), mean(worse)
    if first.number == second.number:
        return Phrase("In trial deals this move and another both averaged {mean}.", mean=first)
    return Phrase(
        "In trial deals the better move averaged {better}, against {worse}.",
        better=first,
        worse=second,
    )
