"""How many counters to give each player at a table with real cards.

`scripts/update_counters.py` writes the measured numbers into each family's `counters.toml`.
"""

import math
import tomllib
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from gamester.bots import bot
from gamester.core.family import family_file
from gamester.core.match import Match
from gamester.core.setup import Setup
from gamester.rulebook.template_values import house_rules

FILE = "counters.toml"
PLAYERS_SAMPLED = 300
ENOUGH_FOR = 0.95


class Counters(NamedTuple):
    each: int
    as_measured: bool  # false under a house rule other than the stake


def counters_for(setup: Setup) -> Counters | None:
    """None for a game or a number of players that has not been measured."""
    game = setup.game
    path = family_file(game, FILE)
    table = tomllib.loads(path.read_text("utf-8")).get(game.name, {}) if path else {}
    measured = table.get(setup.reading, {}).get(str(len(setup.players)))
    if measured is None:
        return None
    if stake := table.get("scales_with"):
        measured *= setup.options[stake] / game.readings[setup.reading][stake]
    return Counters(_rounded_up(measured), set(house_rules(setup)) <= {stake})


def measure_counters(setup: Setup) -> int:
    """The fewest with which 19 casual bots in 20 never run out in a match."""
    matches = math.ceil(PLAYERS_SAMPLED / len(setup.players))
    debts = sorted(debt for seed in range(matches) for debt in _deepest_debts(setup, seed))
    return debts[math.ceil(ENOUGH_FOR * len(debts)) - 1]


def _deepest_debts(setup: Setup, seed: int) -> list[int]:
    debts = [0] * len(setup.players)
    for balances in _balances_after_each_move(setup, seed):
        debts = [max(debt, -balance) for debt, balance in zip(debts, balances, strict=True)]
    return debts


def _balances_after_each_move(setup: Setup, seed: int) -> Iterator[list[int]]:
    match, casual = Match(setup, seed=seed), bot("casual", seed=seed)
    while not match.over:
        if match.to_act:
            seat = match.to_act[0]
            legal = match.legal_moves(seat)
            match.play(seat, legal[0] if len(legal) == 1 else casual.choose(match.view(seat)))
        else:
            match.next_deal()
        yield match.balances


def _rounded_up(counters: float) -> int:
    """To a number that is easy to count out: by 5 up to 100, by 50 up to 1,000, and so on."""
    step: int = next(5 * 10**power for power in count() if counters <= 100 * 10**power)
    return step * max(1, math.ceil(counters / step))
