"""Playing numbered deals under one set of rules, with a bot in each seat."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from gamester.analysis.family import family_simulation
from gamester.bots import Bot, bot
from gamester.bots.family import family_bots
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.setup import Setup
from gamester.core.view import View

MAX_DEALS = 10**12


class Chooser(Protocol):
    def choose(self, view: View) -> str: ...


class BotFactory(Protocol):
    def __call__(self, *, seed: int) -> Chooser: ...


# Called with any void deals and then the one that counted, each with all its cards and its log.
Counter = Callable[[Sequence[Game]], int]


class Trial:
    """`bots` go from eldest to dealer, or one name stands for all.

    A name is only ever one of our own bots, so it is safe to take from a web page.
    """

    def __init__(self, setup: Setup, bots: Sequence[str | BotFactory]) -> None:
        check_can_simulate(setup)
        count = len(setup.players)
        if len(bots) not in (1, count):
            problem = Phrase(
                "Name one bot for all, or one for each seat. Seats: {seats}; bots: {bots}.",
                seats=count,
                bots=len(bots),
            )
            raise BadOption("bad_players", problem)
        self.setup = setup
        self._seats = [_Seat(each, setup) for each in bots] * (count // len(bots))

    def play(self, seed: int, number: int) -> list[Game]:
        """The deal of this number, after any void ones. Seat 0 is the first eldest.

        Packs and bots are created from the seed and the number, so that deals are independent,
        as the intervals assume, and can be played anywhere in any order.
        """
        seed = seed * MAX_DEALS + number
        first_bot = seed * len(self._seats)
        move_functions = [
            seat.move_function(first_bot + place) for place, seat in enumerate(self._seats)
        ]
        match = Match(self.setup, seed=seed)
        deals: list[Game] = []
        while not deals or deals[-1].void:
            match.next_deal()
            deal = match.deal
            while deal.to_act:
                seat = deal.to_act[0]
                legal = match.legal_moves(seat)
                match.play(seat, legal[0] if len(legal) == 1 else move_functions[seat](match, seat))
            deals.append(deal)
        return deals


class _Seat:
    def __init__(self, name_or_factory: str | BotFactory, setup: Setup) -> None:
        self._create = (
            partial(bot, name_or_factory) if isinstance(name_or_factory, str) else name_or_factory
        )
        sample = self._create(seed=0)
        if isinstance(sample, Bot):
            sample.check_game(setup.game)
        self._fast_path = family_bots(setup.game).fast_move(sample)
        is_casual = name_or_factory == "casual"
        self._fast_casual = family_bots(setup.game).fast_casual(setup) if is_casual else None

    def move_function(self, seed: int) -> Callable[[Match, int], str]:
        if self._fast_path:
            return self._fast_path
        if self._fast_casual:
            return partial(self._fast_casual, _boldness(seed))
        choose = self._create(seed=seed).choose
        return lambda match, seat: choose(match.view(seat))


def _boldness(seed: int) -> float:
    """From -1 to 1, like a casual bot's. Seeding its generators would cost as much as the deal."""
    return int.from_bytes(hashlib.shake_128(b"%x" % seed).digest(6)) / 2**47 - 1


def check_can_simulate(setup: Setup) -> None:
    """Raise BadOption for options that only a record of real play may have."""
    family_simulation(setup).check(setup)
