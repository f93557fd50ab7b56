"""An episode whose shuffles are chosen from outside, a card at a time."""

from __future__ import annotations

from typing import Self

from gamester.adapters import episode
from gamester.adapters.text import history_text
from gamester.core.cards import Card
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.notation import write_pack
from gamester.core.setup import Setup

# Ties could prolong a race for ever. Past this many, reshuffles are fixed by the match's seed.
MOST_RESHUFFLES = 30


class StackedEpisode:
    def __init__(self, setup: Setup) -> None:
        self.match = Match(setup, seed=0)
        self.loose = list(setup.cards)  # not yet placed in the pack that is being stacked
        self.stacked: list[Card] = []
        self.waiting_move: Move | None = None  # which led to a reshuffle
        self.void_deals: tuple[str, ...] = ()  # as text; nobody sees more of one than an onlooker

    def place(self, card: Card) -> None:
        self.loose.remove(card)
        self.stacked.append(card)
        if self.loose:
            return
        pack, self.stacked = tuple(self.stacked), []
        if self.waiting_move:
            self.match.deal.packs += (pack,)
            self.play(self.waiting_move)
            return
        if self.match.deal_number:
            self.void_deals += (history_text(self.match.view(None)),)
        self.match.next_deal(write_pack(pack))

    def play(self, move: Move) -> None:
        """If the move runs out of stacked packs, it waits until there is another."""
        known = len(self.match.deal.packs)
        match = self.match.copy() if self.match.deal.reshuffles else self.match
        episode.play(match, move)
        if len(match.deal.packs) > known and known <= MOST_RESHUFFLES:
            self.loose, self.waiting_move = sorted(match.deal.packs[known]), move
            return
        self.match, self.waiting_move = match, None
        if episode.needs_a_deal(match):
            self.loose = list(match.setup.cards)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.match = self.match.copy()
        twin.loose, twin.stacked = self.loose.copy(), self.stacked.copy()
        return twin
