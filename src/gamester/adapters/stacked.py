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

# A deal might reshuffle for ever. Past this many, reshuffles are fixed by the match's seed.
MAX_RESHUFFLES = 30


class StackedEpisode:
    def __init__(self, setup: Setup, *, skip_forced: bool = False) -> None:
        self.skip_forced = skip_forced
        self.match = Match(setup, seed=0)
        self.unplaced = list(setup.cards)  # not yet placed in the pack that is being stacked
        self.stacked: list[Card] = []
        self.waiting_move: Move | None = None  # which led to a reshuffle
        self.void_deals: tuple[dict[int | None, str], ...] = ()  # as each seat saw them
        self.moves_made = 0

    def place(self, card: Card) -> None:
        self.unplaced.remove(card)
        self.stacked.append(card)
        if self.unplaced:
            return
        pack, self.stacked = tuple(self.stacked), []
        if self.waiting_move:
            self.match.deal.packs += (pack,)
            self.play(self.waiting_move)
            return
        if self.match.deal_number:
            viewers = None, *range(self.match.deal.count)
            self.void_deals += ({seat: history_text(self.match.view(seat)) for seat in viewers},)
        episode.deal(self.match, write_pack(pack))
        self._shuffle_if_needed()
        self._skip_forced_moves()

    def play(self, move: Move) -> None:
        self._play_one(move)
        self._skip_forced_moves()

    def _skip_forced_moves(self) -> None:
        while self.skip_forced and not self.unplaced and (move := episode.forced_move(self.match)):
            self._play_one(move)

    def _play_one(self, move: Move) -> None:
        """If the move runs out of stacked packs, it waits until there is another."""
        known = len(self.match.deal.packs)
        match = self.match.copy() if self.match.deal.reshuffles else self.match
        episode.play(match, move)
        if len(match.deal.packs) > known and known <= MAX_RESHUFFLES:
            self.unplaced, self.waiting_move = sorted(match.deal.packs[known]), move
            return
        self.match, self.waiting_move = match, None
        self.moves_made += 1
        self._shuffle_if_needed()

    def histories(self, seat: int | None) -> list[str]:
        """What this seat saw of each deal, the current one last."""
        return [*(deal[seat] for deal in self.void_deals), history_text(self.match.view(seat))]

    def _shuffle_if_needed(self) -> None:
        if episode.needs_a_deal(self.match):
            self.unplaced = list(self.match.setup.cards)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        clone = object.__new__(type(self))
        clone.__dict__.update(self.__dict__)
        clone.match = self.match.copy()
        clone.unplaced, clone.stacked = self.unplaced.copy(), self.stacked.copy()
        return clone
