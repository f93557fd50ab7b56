"""Trying every legal move on the same guessed deals, and dropping those that fall behind."""

import random
from itertools import islice
from math import sqrt
from typing import NamedTuple

from gamester.bots.expert.runs.guessing import possible_deals
from gamester.bots.expert.runs.habits import with_whims
from gamester.bots.expert.runs.playout import playout_from
from gamester.core.moves import Move
from gamester.core.view import View

PLAYOUTS = 1_500
_DEALS_A_ROUND = 24
_MOST_DEALS = 480
_DOUBT = 2.0  # standard errors by which a move must trail to be dropped


class Estimate(NamedTuple):
    value: float
    goes_out: float  # the share of deals in which the seat went out
    exact: bool = False  # the value is proved, for best play on both sides


def estimate(
    view: View, rng: random.Random, playouts: int = PLAYOUTS, *, whims: bool = False
) -> dict[Move, Estimate]:
    """Every legal move, best first. `whims` vary the play where the cards cannot vary."""
    playout, deals = playout_from(view), possible_deals(view, rng)
    if whims:
        playout.leads = [with_whims(lead, rng) for lead in playout.leads]
    play = playout.play
    gains: dict[Move, list[int]] = {move: [] for move in view.legal_moves}
    outs = dict.fromkeys(gains, 0)
    running, spent, best = list(gains), 0, view.legal_moves[0]
    while not spent or (len(running) > 1 and spent < playouts and len(gains[best]) < _MOST_DEALS):
        batch = list(islice(deals, _DEALS_A_ROUND))
        for move in running:
            card = move.card.bit if move.card else 0
            results = [play(hands.copy(), card) for hands in batch]
            gains[move] += [gain for gain, _ in results]
            outs[move] += sum(went_out for _, went_out in results)
        spent += len(running) * len(batch)
        running.sort(key=lambda move: -sum(gains[move]))
        best = running[0]
        running = [best, *(m for m in running[1:] if not _trails(gains[m], gains[best]))]

    top = sum(gains[best]) / len(gains[best])
    estimates = {}
    for move in (best, *(move for move in gains if move is not best)):
        tried = len(gains[move])
        # Measured against the best move on the same deals, so that their luck cancels.
        behind = max(0, sum(gains[best][:tried]) - sum(gains[move])) / tried
        estimates[move] = Estimate(top - behind, outs[move] / tried)
    return dict(sorted(estimates.items(), key=lambda item: -item[1].value))


def _trails(gains: list[int], best: list[int]) -> bool:
    gaps = [theirs - ours for ours, theirs in zip(gains, best, strict=True)]
    count, total = len(gaps), sum(gaps)
    spread = sum(gap * gap for gap in gaps) - total * total / count
    if not spread and not total:
        return count >= 4 * _DEALS_A_ROUND  # no deal has told them apart
    return total > _DOUBT * sqrt(max(spread, 0))
