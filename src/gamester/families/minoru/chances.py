"""Each Minoru bet's chance of winning, and its mean gain per chip staked."""

import random
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from types import MappingProxyType
from typing import Any, NamedTuple

from gamester.analysis.intervals import share_ci95
from gamester.core.cards import PACK
from gamester.games.minoru import COLOUR, COLOURS, HORSES, ODDS

LANES = len(HORSES)
SEED = 1909
SHUFFLES = 12_000  # the work spent on a sample, however long the track
_RANKS = [card.high_rank for card in PACK]


class BetOdds(NamedTuple):
    win: float
    gain: float
    win_ci95: float = 0.0  # half the width of the 95% interval; 0 when exact
    gain_ci95: float = 0.0


class RaceOdds(NamedTuple):
    bets: Mapping[str, BetOdds]  # the five horses, then the two colours
    races: int = 0  # how many were run; 0 when exact

    @property
    def sampled(self) -> bool:
        return self.races > 0


def minoru_odds(options: Mapping[str, Any]) -> RaceOdds:
    """Exact when `ties` is "stand", and otherwise from a seeded sample."""
    steps = tuple(options["steps"])
    if options["ties"] == "stand":
        return _exact(steps)
    return _sampled(steps, options["horse_cards"])


@lru_cache(maxsize=256)
def _exact(steps: tuple[int, ...]) -> RaceOdds:
    """Any order of a row's cards is as likely as another, and a tie moves nobody.

    So every step falls to each horse with the same chance, whatever has left the pack.
    """
    chances = {horse: _win_chance(steps, lane) for lane, horse in enumerate(HORSES)}
    for colour in COLOURS:
        chances[colour] = sum(
            (chances[horse] for horse in HORSES if COLOUR[horse] == colour), Fraction()
        )
    bets = {on: BetOdds(float(win), float(win * (ODDS[on] + 1) - 1)) for on, win in chances.items()}
    return RaceOdds(MappingProxyType(bets))


def _win_chance(steps: tuple[int, ...], lane: int) -> Fraction:
    # orders[n]: the sequences of n steps that leave this horse one short, and none finished.
    orders = Counter({steps[lane] - 1: 1})
    for rival in steps[:lane] + steps[lane + 1 :]:
        merged: Counter[int] = Counter()
        for length, ways in orders.items():
            for made in range(rival):
                merged[length + made] += ways * comb(length + made, made)
        orders = merged
    return sum((Fraction(ways, LANES ** (n + 1)) for n, ways in orders.items()), Fraction())


@lru_cache(maxsize=256)
def _sampled(steps: tuple[int, ...], horse_cards: bool) -> RaceOdds:
    rng = random.Random(SEED)
    finishes: Counter[tuple[str, ...]] = Counter()
    shuffles = 0
    while shuffles < SHUFFLES:
        winners, used = _race(steps, horse_cards, rng)
        finishes[winners] += 1
        shuffles += used
    races = finishes.total()
    wins: Counter[str] = Counter()
    for winners, times in finishes.items():
        wins.update(dict.fromkeys({*winners, *(COLOUR[horse] for horse in winners)}, times))
    bets = {on: _estimate(on, wins[on], races) for on in HORSES + COLOURS}
    return RaceOdds(MappingProxyType(bets), races)


def _race(
    steps: tuple[int, ...], horse_cards: bool, rng: random.Random
) -> tuple[tuple[str, ...], int]:
    """A race in which equal top cards all move, on bare ranks: its winners and its shuffles."""
    draw = rng.random
    pack, to_go, shuffles = _RANKS, list(steps), 0
    while True:
        pack = sorted(pack, key=lambda _: draw())  # several times as fast as rng.shuffle
        if horse_cards and not shuffles:
            del pack[:LANES]
        shuffles += 1
        for top in range(0, len(pack) - LANES + 1, LANES):
            row = pack[top : top + LANES]
            highest = max(row)
            for lane, rank in enumerate(row):
                if rank == highest:
                    to_go[lane] -= 1
            if 0 in to_go:
                return tuple(HORSES[n] for n in range(LANES) if not to_go[n]), shuffles


def _estimate(on: str, wins: int, races: int) -> BetOdds:
    margin = share_ci95(wins / races, races)
    returned = ODDS[on] + 1
    return BetOdds(wins / races, wins / races * returned - 1, margin, margin * returned)
