"""The 52 cards, and sets of them as bits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "CDHS"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class Card(int):
    """One of the 52 objects in `PACK`. As a number it is its place there."""

    rank: int  # ace 1 to king 13
    high_rank: int  # two 2 to ace 14
    suit: str
    bit: int

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    __repr__ = __str__

    def __bool__(self) -> bool:
        # The ace of clubs is number 0, and is as much a card as any other.
        return True

    def __reduce__(self) -> tuple[Callable[[str], Card], tuple[str]]:
        return card, (str(self),)


def _make_card(place: int) -> Card:
    made = Card(place)
    made.rank = place % 13 + 1
    made.high_rank = 14 if made.rank == ACE else made.rank
    made.suit = SUITS[place // 13]
    made.bit = 1 << place
    return made


PACK = tuple(_make_card(place) for place in range(52))
_BY_NAME = {str(each): each for each in PACK}


def card(name: str) -> Card:
    """The card with this exact name, such as `10D`."""
    return _BY_NAME[name]


def bits(cards: Iterable[Card]) -> int:
    mask = 0
    for each in cards:
        mask |= each.bit
    return mask


def cards_in(mask: int) -> list[Card]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(PACK[lowest.bit_length() - 1])
        mask ^= lowest
    return found


RANK_BITS = {rank: bits(c for c in PACK if c.rank == rank) for rank in range(ACE, KING + 1)}


class CardSet(int):
    """A bit mask that also reads as a collection of cards."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in(self))

    def __contains__(self, member: Card) -> bool:
        return bool(self & member.bit)

    def __len__(self) -> int:
        return self.bit_count()

    def __repr__(self) -> str:
        return "{" + " ".join(map(str, self)) + "}"
