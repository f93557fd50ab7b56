"""The rules that Manille and Comet share: play in rising runs until one hand is empty."""

import random
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar

from gamester.core.cards import KING, RANK_BITS, cards_in
from gamester.core.deal import Pack
from gamester.core.events import Event
from gamester.core.view import View
from gamester.games import PACK, Card, CardSet, Game, Move, Setup, card, move
from gamester.games._unseen import runs as unseen

NINE = card("9D")
NINE_BIT = NINE.bit
PASS = move("pass")
ONLY_PASS = (PASS,)
PLAY = tuple(move("play", card=each) for each in PACK)
# What may follow each card, by option `runs`. Nothing follows a king.
ABOVE = {
    "suit": tuple(0 if each.rank == KING else each.bit << 1 for each in PACK),
    "rank": tuple(RANK_BITS.get(each.rank + 1, 0) for each in PACK),
}
_NO_CARDS = CardSet(0)
_card_set = lru_cache(4096)(CardSet)  # most views repeat the sets of the one before

Dealt = TypeVar("Dealt")


@cache
def _plays(mask: int) -> tuple[Move, ...]:
    return tuple(PLAY[each] for each in cards_in(mask))


@cache
def _lead_event(seat: int, reason: str) -> Event:
    return Event("lead", seat, reason=reason)


class Run(NamedTuple):
    cards: tuple[Card, ...]  # of the latest run, as laid
    needed: CardSet  # empty when a lead is due
    last_player: int | None
    passes: int
    lacks: tuple[CardSet, ...]  # what each seat's own moves have shown it not to hold
    holds: tuple[CardSet, ...]  # what the rules have announced it to hold


class Runs(Game):
    family = "runs"
    verbs = ("play", "pass")
    detail_types: ClassVar[Mapping[str, Any]] = {"needed": CardSet}

    needed: int  # a mask; 0 when a lead is due

    @classmethod
    @abstractmethod
    def share_out(cls, pack: Sequence[Dealt], setup: Setup) -> list[list[Dealt]]:
        """The hands that this pack gives, from eldest. They use its top cards."""

    @abstractmethod
    def may_play_nine(self, seat: int) -> bool:
        """Whether the 9♦'s holder may play it into the run now, where it is not needed."""

    @abstractmethod
    def follow_nine(self, seat: int) -> None:
        """Go on from the 9♦, which was not its player's last card."""

    @abstractmethod
    def settle(self, winner: int, last: Card) -> None: ...

    def reward(self, seat: int, played: Card) -> None:
        """Pay for a card as it is played."""

    @classmethod
    def guess_packs(cls, view: View, rng: random.Random) -> Sequence[Pack]:
        places = cls.share_out(range(len(view.setup.cards)), view.setup)
        return unseen.guess_packs(view, rng, places)

    def start(self) -> None:
        hands = self.share_out(self.stock, self.setup)
        self.take(sum(map(len, hands)))
        for seat, hand in zip(self.from_eldest(), hands, strict=True):
            self.give(seat, sorted(hand))
        self.set_aside(len(self.stock))
        self.held = self.seen_by.copy()  # each has seen just their own hand
        self.above = ABOVE[self.setup.options.get("runs", "suit")]
        self.lacks = [0] * self.count
        self.holds = [0] * self.count
        self.last_player: int | None = None
        self.run_start = 0
        self.lead(self.eldest, "eldest")

    def legal(self, seat: int) -> Sequence[Move]:
        needed = self.needed
        if not needed:
            return [PLAY[each] for each in self.hands[seat]]
        held = self.held[seat]
        following = held & needed
        if held & NINE_BIT and self.may_play_nine(seat):
            moves = _plays(following | NINE_BIT)
            return moves if following or self.must_play_nine() else (*moves, PASS)
        return _plays(following) if following else ONLY_PASS

    def routine_move(self, seat: int) -> Move | None:
        if forced := super().routine_move(seat):
            return forced
        following = _plays(self.held[seat] & self.needed)
        if len(following) == 1:
            return following[0]
        return PASS if PASS in self.legal(seat) else None

    def must_play_nine(self) -> bool:
        """Whether a holder who may play the 9♦ is also forbidden to pass."""
        return False

    def apply(self, seat: int, move: Move) -> None:
        played = move.card
        if played is None:
            self.pass_turn(seat)
            return
        if not self.needed:
            self.run_start = len(self.laid)
        self.lay(seat, played)
        held = self.held[seat] = self.held[seat] ^ played.bit
        self.reward(seat, played)
        self.last_player = seat
        self.passes = 0
        if not held:
            self.tell("went_out", seat)
            self.settle(seat, played)
            self.needed = 0
            self.end()
        elif played is NINE:
            self.follow_nine(seat)
        else:
            self.run_on(seat, played)

    def pass_turn(self, seat: int) -> None:
        self.lacks[seat] |= self.needed
        self.passes += 1
        if self.passes < self.count:
            self.to_act = ((seat + 1) % self.count,)
        elif self.last_player is not None:
            self.all_passed(self.last_player)

    def all_passed(self, last_player: int) -> None:
        self.lead(last_player, "stop")

    def run_on(self, seat: int, top: Card) -> None:
        """The turn stays with this seat, as if it had played `top`."""
        self.needed = self.above[top]
        if not self.needed:
            self.lead(seat, "king")

    def lead(self, seat: int, reason: str) -> None:
        self.needed = 0
        self.passes = 0
        self.log.append(_lead_event(seat, reason))
        self.to_act = (seat,)

    def declare_nine(self, seat: int) -> bool:
        """Have a loser say whether they were left with the 9♦."""
        caught = bool(self.held[seat] & NINE_BIT)
        (self.holds if caught else self.lacks)[seat] |= NINE_BIT
        return caught

    def hand_bits(self) -> Iterable[int]:
        return self.held if self.laid else super().hand_bits()

    def facts(self) -> Run:
        unplayed = ~self.seen_by_all
        lacks = tuple([_card_set(mask & unplayed) for mask in self.lacks])
        holds = (_NO_CARDS,) * self.count
        if any(self.holds):
            holds = tuple([_card_set(mask & unplayed) for mask in self.holds])
        cards, needed = tuple(self.laid[self.run_start :]), _card_set(self.needed)
        return tuple.__new__(Run, (cards, needed, self.last_player, self.passes, lacks, holds))
