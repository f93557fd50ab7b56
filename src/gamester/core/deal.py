"""The cards, chips and turn of one deal, and the only ways in which rules may change them.

A card is hidden from everyone until one of these methods shows it, so a game's rules need no
secrecy of their own.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, Final, Generic, NamedTuple, Self, TypeVar

from gamester.core.cards import Card, bits
from gamester.core.events import Event, event_of, hidden_cards_event
from gamester.core.moves import Move
from gamester.core.shuffling import shuffled

Pack = tuple[Card, ...]
SetupType = TypeVar("SetupType")  # only a game's rules read it
_MUTABLE = frozenset({list, dict, set})


class Opening(NamedTuple):
    """Where the match stood as a deal began. All of it is public."""

    deal_number: int
    deals_played: int
    dealer: int
    balances: tuple[int, ...]
    pot: int
    paid_in: tuple[int, ...]
    points: tuple[int, ...]


class Face:
    """Who sees a card as it is dealt. (Not an Enum, whose members are slow to look up.)"""

    OWNER: Final = "owner"
    UP: Final = "up"
    DOWN: Final = "down"


class DealState(Generic[SetupType]):
    __slots__ = (
        "aside",
        "balances",
        "count",
        "hands",
        "laid",
        "log",
        "moves",
        "opening",
        "packs",
        "paid_in",
        "points",
        "pot",
        "secrets",
        "seed",
        "seen_by",
        "seen_by_all",
        "setup",
        "shuffles",
        "stock",
        "to_act",
        "together",
        "void",
    )

    def __init__(self, setup: SetupType, opening: Opening, pack: Pack, seed: int | None) -> None:
        self.setup = setup
        self.opening = opening
        self.seed = seed
        self.count = count = len(opening.balances)
        self.packs: tuple[Pack, ...] = (pack,)  # as dealt, then after each reshuffle
        self.shuffles = 0

        # Every card is in exactly one of these four places.
        self.stock = [*pack]
        self.hands: list[list[Card]] = [[] for _ in opening.balances]
        self.laid: list[Card] = []
        self.aside: list[Card] = []
        self.seen_by_all = 0
        self.seen_by = [0] * count

        self.balances = [*opening.balances]
        self.pot = opening.pot
        self.paid_in = [*opening.paid_in]
        self.points = [*opening.points]

        self.to_act: tuple[int, ...] = ()
        self.together = False
        self.void = False
        self.moves: list[tuple[int, Move]] = []
        self.log: list[Event] = []  # as an onlooker saw it
        self.secrets: list[tuple[int, Event]] = []  # a place in the log, as its own seat saw it

    def copy(self) -> Self:
        clone = object.__new__(type(self))
        clone.setup, clone.opening, clone.seed = self.setup, self.opening, self.seed
        clone.count, clone.packs, clone.shuffles = self.count, self.packs, self.shuffles
        clone.stock, clone.laid, clone.aside = [*self.stock], [*self.laid], [*self.aside]
        clone.hands = [*map(list.copy, self.hands)]
        clone.seen_by_all, clone.seen_by = self.seen_by_all, [*self.seen_by]
        clone.balances, clone.pot = [*self.balances], self.pot
        clone.paid_in, clone.points = [*self.paid_in], [*self.points]
        clone.to_act, clone.together, clone.void = self.to_act, self.together, self.void
        clone.moves, clone.log, clone.secrets = [*self.moves], [*self.log], [*self.secrets]
        clone.__dict__.update(_copied(self.__dict__))
        return clone

    # Seats and turns

    @property
    def dealer(self) -> int:
        return self.opening.dealer

    @property
    def eldest(self) -> int:
        return (self.opening.dealer + 1) % self.count

    def from_eldest(self) -> tuple[int, ...]:
        return _clockwise_after(self.opening.dealer, self.count)

    def others(self, seat: int) -> tuple[int, ...]:
        """Everyone else, clockwise from this seat."""
        return _clockwise_after(seat, self.count)[:-1]

    def ask(self, seat: int) -> None:
        self.to_act = (seat,)
        self.together = False

    def ask_together(self, seats: Iterable[int]) -> None:
        """Let these seats move in any order, as in a round of betting."""
        first = (self.moves[-1][0] if self.moves else self.dealer) + 1
        self.to_act = tuple(sorted(seats, key=lambda seat: (seat - first) % self.count))
        self.together = True

    def end(self, *, void: bool = False) -> None:
        """End the deal. A void one does not count towards option `deals`."""
        self.to_act = ()
        self.together = False
        self.void = void

    def tell(
        self,
        kind: str,
        seat: int | None = None,
        *,
        cards: Sequence[Card] = (),
        amount: int | None = None,
        to: int | None = None,
        reason: str | None = None,
        **details: Any,
    ) -> None:
        """Announce something to everyone, and show them `cards`."""
        if cards:
            self.seen_by_all |= bits(cards)
        extra = tuple(details.items()) if details else ()
        self.log.append(event_of((kind, seat, None, tuple(cards), amount, to, reason, extra)))

    # Cards

    def take(self, count: int) -> list[Card]:
        """Cards off the top of the stock, to be given, turned up or set aside."""
        cards = self.stock[:count]
        del self.stock[:count]
        return cards

    def take_bottom(self) -> Card:
        return self.stock.pop()

    def give(
        self, seat: int, cards: Sequence[Card], face: str = Face.OWNER, kind: str = "dealt"
    ) -> None:
        self.hands[seat] += cards
        if face == Face.OWNER:
            seen = self.seen_by[seat]
            for card in cards:
                seen |= card.bit
            self.seen_by[seat] = seen
            secret = event_of((kind, seat, None, (*cards,), None, None, None, ()))
            self.secrets.append((len(self.log), secret))
        elif face == Face.UP:
            self.tell(kind, seat, cards=cards)
            return
        self.log.append(hidden_cards_event(kind, seat, len(cards)))

    def turn_up(self, count: int, kind: str) -> list[Card]:
        """Lay cards from the stock face up on the table."""
        cards = self.take(count)
        self.laid += cards
        self.tell(kind, cards=cards)
        return cards

    def set_aside(self, count: int) -> None:
        """Put cards from the stock out of play, unseen."""
        self.aside += self.take(count)

    def lay(self, seat: int, card: Card) -> None:
        """Move a card from a hand to the table, face up."""
        self.hands[seat].remove(card)
        self.laid.append(card)
        self.seen_by_all |= card.bit

    def show_hand(self, seat: int, amount: int | None = None) -> None:
        hand = tuple(self.hands[seat])
        self.seen_by_all |= bits(hand)
        self.log.append(event_of(("shown", seat, None, hand, amount, None, None, ())))

    def reshuffle(self) -> None:
        """Shuffle the laid cards back into the stock, in the record's order if it gave one."""
        self.shuffles += 1
        if self.shuffles == len(self.packs):
            shuffle_id = f"{self.opening.deal_number}/{self.shuffles}"
            self.packs += (shuffled(self.stock + self.laid, self.seed, shuffle_id),)
        self.seen_by_all &= ~bits(self.laid)
        self.seen_by = [seen & ~bits(self.laid) for seen in self.seen_by]
        self.stock = list(self.packs[self.shuffles])
        self.laid = []
        self.tell("reshuffled")

    # Chips

    def pay(
        self, payer: int | None, payee: int | None, amount: int, reason: str, **details: Any
    ) -> None:
        """Move chips. None, as payer or payee, is the pot."""
        if payer is None:
            self.pot -= amount
            if not self.pot:
                self.paid_in = [0] * self.count
        else:
            self.balances[payer] -= amount
        if payee is not None:
            self.balances[payee] += amount
        elif payer is not None:
            self.pot += amount
            self.paid_in[payer] += amount
        extra = tuple(details.items()) if details else ()
        self.log.append(event_of(("paid", payer, None, (), amount, payee, reason, extra)))

    def all_pay_in(self, amount: int, reason: str) -> None:
        balances, paid_in = self.balances, self.paid_in
        for seat in range(self.count):
            balances[seat] -= amount
            paid_in[seat] += amount
        self.pot += amount * self.count
        self.log += _paid_in_events(self.opening.dealer, self.count, amount, reason)

    def others_pay(self, seat: int, amount: int, reason: str, **details: Any) -> None:
        for other in self.others(seat):
            self.pay(other, seat, amount, reason, **details)

    def take_pot(self, seat: int) -> None:
        self.pay(None, seat, self.pot, "pot")

    def was_played_out(self) -> bool:
        """Whether it has come to its own end, and was not undone by `close`."""
        undone = any(event.kind == "closed" and event.detail("undone") for event in self.log)
        return not (self.to_act or undone)

    def close(self) -> None:
        """Undo an unfinished deal, and hand an unwon pot back to those who paid it."""
        self.tell("closed", undone=bool(self.to_act))
        if self.to_act:
            self.end(void=True)
            self.balances = list(self.opening.balances)
            self.pot = self.opening.pot
            self.paid_in = list(self.opening.paid_in)
            self.points = list(self.opening.points)
        for seat, amount in enumerate(tuple(self.paid_in)):
            if amount:
                self.pay(None, seat, amount, "refund")


@cache
def _clockwise_after(seat: int, count: int) -> tuple[int, ...]:
    return (*range(seat + 1, count), *range(seat + 1))


@lru_cache(1024)
def _paid_in_events(dealer: int, count: int, amount: int, reason: str) -> tuple[Event, ...]:
    seats = _clockwise_after(dealer, count)
    return tuple(Event("paid", seat, amount=amount, reason=reason) for seat in seats)


def _copied(value: Any) -> Any:
    """A game's own state: lists, dicts and sets are copied, and all else must be immutable."""
    kind = type(value)
    if kind is list:
        return [_copied(each) if type(each) in _MUTABLE else each for each in value]
    if kind is dict:
        return {k: _copied(each) if type(each) in _MUTABLE else each for k, each in value.items()}
    return value.copy()
