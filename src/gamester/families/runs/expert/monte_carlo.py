"""Playouts of every legal move on the same sampled deals, dropping moves that fall behind."""

import random
from itertools import islice
from math import sqrt
from typing import NamedTuple

from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.runs.expert.playout import playout_from
from gamester.families.runs.expert.policy import lead_lowest, with_noise
from gamester.families.runs.expert.sampling import sample_deals

PLAYOUTS = 2_400
_BATCH_DEALS = 32
# A move is dropped when it trails by this many standard errors, and by less as playouts run out.
_DROP_Z = 2.2


class Estimate(NamedTuple):
    value: float
    goes_out: float  # the share of deals in which the seat went out
    exact: bool = False  # the value is proved, for best play on both sides


def estimate(
    view: View, rng: random.Random, playouts: int = PLAYOUTS, *, noisy: bool = False
) -> dict[Move, Estimate]:
    """Every legal move, best first. `noisy` varies the play where the cards cannot vary."""
    playout, deals = playout_from(view), sample_deals(view, rng)
    skilled = with_noise(playout.lead, rng) if noisy else playout.lead
    gains: dict[Move, list[int]] = {move: [] for move in view.legal_moves}
    outs: dict[Move, list[bool]] = {move: [] for move in gains}
    running, spent = list(gains), 0
    while not spent or len(running) > 1:
        batch = [
            (hands, [lead_lowest if beginner else skilled for beginner in beginners])
            for hands, beginners in islice(deals, _BATCH_DEALS)
        ]
        for move in running:
            card = move.card.bit if move.card else 0
            results = [playout.play(hands.copy(), leads, card) for hands, leads in batch]
            gains[move] += [gain for gain, _ in results]
            outs[move] += [went_out for _, went_out in results]
        spent += (len(running) + 1) * len(batch)  # a sample costs about as much as a playout
        best, *rivals = sorted(running, key=lambda move: -sum(gains[move]))
        z = _DROP_Z * (1 - spent / playouts)
        running = [best, *(m for m in rivals if _may_catch_up(gains[m], gains[best], z))]

    [best] = running
    top = sum(gains[best]) / len(gains[best])
    top_outs = sum(outs[best]) / len(outs[best])
    estimates = {}
    for move in (best, *(move for move in gains if move is not best)):
        tried = len(gains[move])
        # Measured against the best move on the same deals, so that their luck cancels.
        behind = max(0, sum(gains[best][:tried]) - sum(gains[move])) / tried
        fewer_outs = (sum(outs[best][:tried]) - sum(outs[move])) / tried
        estimates[move] = Estimate(top - behind, min(1, max(0, top_outs - fewer_outs)))
    return dict(sorted(estimates.items(), key=lambda item: -item[1].value))


def _may_catch_up(gains: list[int], best: list[int], z: float) -> bool:
    gaps = [theirs - ours for ours, theirs in zip(gains, best, strict=True)]
    count, total = len(gaps), sum(gaps)
    if not any(gaps):  # no deal has told them apart yet
        return z > 0 and count < 4 * _BATCH_DEALS
    return total < z * sqrt(sum(gap * gap for gap in gaps) - total * total / count)
