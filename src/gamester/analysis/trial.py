"""One set of rules with a bot in each seat, and the playing of its numbered deals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from gamester.bots import Bot, bot
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.setup import Setup
from gamester.core.view import View

MOST_DEALS = 10**12


class Chooser(Protocol):
    def choose(self, view: View) -> str: ...


class BotMaker(Protocol):
    def __call__(self, *, seed: int) -> Chooser: ...


# Is given any void deals and then the one that counted, each with all its cards and its log.
Counter = Callable[[Sequence[Game]], int]


class Trial:
    """`bots` go from eldest to dealer, or one name stands for all.

    A name is only ever one of our own bots, so it is safe to take from a web page.
    """

    def __init__(self, setup: Setup, bots: Sequence[str | BotMaker]) -> None:
        refuse_peeking(setup)
        count = len(setup.players)
        if len(bots) not in (1, count):
            problem = Phrase(
                "Name one bot for all, or one for each seat. Seats: {seats}; bots: {bots}.",
                seats=count,
                bots=len(bots),
            )
            raise BadOption("bad_players", problem)
        makers = [partial(bot, each) if isinstance(each, str) else each for each in bots]
        for make in makers:
            if isinstance(made := make(seed=0), Bot):
                made.check_game(setup.game)
        self.setup = setup
        self.makers: list[BotMaker] = makers * (count // len(makers))

    def play(self, seed: int, number: int) -> list[Game]:
        """The deal of this number, after any void ones. Seat 0 is the first eldest.

        Packs and bots are made anew from the seed and the number, so that deals are independent,
        as the intervals assume, and can be played anywhere in any order.
        """
        seed = seed * MOST_DEALS + number
        first_bot = seed * len(self.makers)
        bots = [make(seed=first_bot + seat) for seat, make in enumerate(self.makers)]
        match = Match(self.setup, seed=seed)
        deals: list[Game] = []
        while not deals or deals[-1].void:
            match.next_deal()
            deal = match.deal
            while deal.to_act:
                seat = deal.to_act[0]
                legal = deal.legal(seat)
                forced = len(legal) == 1
                match.play(seat, legal[0] if forced else bots[seat].choose(match.view(seat)))
            deals.append(deal)
        return deals


def refuse_peeking(setup: Setup) -> None:
    if setup.options.get("peeking"):
        problem = Phrase(
            "Option peeking is for records of play with real cards. "
            "Simulations and adapters do not take it."
        )
        raise BadOption("bad_option", problem)
