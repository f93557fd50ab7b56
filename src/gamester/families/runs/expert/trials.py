"""Trying every legal move on the same guessed deals, and dropping those that fall behind."""

import random
from itertools import islice
from math import sqrt
from typing import NamedTuple

from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.runs.expert.guessing import guesses
from gamester.families.runs.expert.habits import lead_lowest, with_whims
from gamester.families.runs.expert.playout import playout_from

PLAYOUTS = 2_400
_DEALS_A_ROUND = 32
# A move is dropped when it trails by this many standard errors, and by less as playouts run out.
_DOUBT = 2.2


class Estimate(NamedTuple):
    value: float
    goes_out: float  # the share of deals in which the seat went out
    exact: bool = False  # the value is proved, for best play on both sides


def estimate(
    view: View, rng: random.Random, playouts: int = PLAYOUTS, *, whims: bool = False
) -> dict[Move, Estimate]:
    """Every legal move, best first. `whims` vary the play where the cards cannot vary."""
    playout, deals = playout_from(view), guesses(view, rng)
    adept = with_whims(playout.lead, rng) if whims else playout.lead
    gains: dict[Move, list[int]] = {move: [] for move in view.legal_moves}
    outs = dict.fromkeys(gains, 0)
    running, spent = list(gains), 0
    while not spent or len(running) > 1:
        batch = [
            (hands, [lead_lowest if beginner else adept for beginner in beginners])
            for hands, beginners in islice(deals, _DEALS_A_ROUND)
        ]
        for move in running:
            card = move.card.bit if move.card else 0
            results = [playout.play(hands.copy(), leads, card) for hands, leads in batch]
            gains[move] += [gain for gain, _ in results]
            outs[move] += sum(went_out for _, went_out in results)
        spent += (len(running) + 1) * len(batch)  # a guess costs about as much as a playout
        best, *rivals = sorted(running, key=lambda move: -sum(gains[move]))
        doubt = _DOUBT * (1 - spent / playouts)
        running = [best, *(m for m in rivals if _may_catch_up(gains[m], gains[best], doubt))]

    [best] = running
    top = sum(gains[best]) / len(gains[best])
    estimates = {}
    for move in (best, *(move for move in gains if move is not best)):
        tried = len(gains[move])
        # Measured against the best move on the same deals, so that their luck cancels.
        behind = max(0, sum(gains[best][:tried]) - sum(gains[move])) / tried
        estimates[move] = Estimate(top - behind, outs[move] / tried)
    return dict(sorted(estimates.items(), key=lambda item: -item[1].value))


def _may_catch_up(gains: list[int], best: list[int], doubt: float) -> bool:
    gaps = [theirs - ours for ours, theirs in zip(gains, best, strict=True)]
    count, total = len(gaps), sum(gaps)
    if not any(gaps):  # no deal has told them apart yet
        return doubt > 0 and count < 4 * _DEALS_A_ROUND
    return total < doubt * sqrt(sum(gap * gap for gap in gaps) - total * total / count)
