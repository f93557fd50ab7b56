"""Null-window search from one lead to the next, for two players who see every card.

Every search is given a `goal`. A result at or over it is a lower bound on the true value, and
a result under it is an upper bound. Values are chips for the owner of `mine`.

A hand is a mask with 14 bits to a suit. The bit under each ace is no card, so a run stops at
its king.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from math import inf

from gamester.core.cards import KING, PACK, Card
from gamester.games._runs import NINE, Runs

WORST = -1_000_000
_SUIT_BITS = KING + 1
_HAND = 4 * _SUIT_BITS
_SUITS = [((1 << KING) - 1) << 1 + _SUIT_BITS * suit for suit in range(4)]
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (suit << _HAND | suit for suit in _SUITS)


def to_mask(cards: Iterable[Card]) -> int:
    return sum(2 << card + card // KING for card in cards)


ALL_CARDS, WILD = to_mask(PACK), to_mask([NINE])


class OutOfBudget(Exception):
    """The search has used up its budget."""


class Budget:
    """A count of steps, each weighted roughly by how long it takes."""

    __slots__ = ("allowed", "spent")

    def __init__(self, allowed: float = inf) -> None:
        self.allowed = allowed
        self.spent = 0

    def spend(self, cost: int) -> None:
        self.spent += cost
        if self.spent > self.allowed:
            raise OutOfBudget


class Search(ABC):
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._cache: dict[int, tuple[int, int, int]] = {}  # bounds, and the lead to try first

    @abstractmethod
    def position(self, deal: Runs, goal: int) -> int:
        """For the player to move, who has a choice. The pot counts as half theirs already."""

    @abstractmethod
    def bounds(self, mine: int, theirs: int) -> tuple[int, int]:
        """The least and the most that the leader could gain."""

    @abstractmethod
    def led(self, mine: int, theirs: int, card: int, goal: int) -> int: ...

    def leads(self, mine: int, theirs: int) -> list[int]:
        """The likeliest first."""
        clubs, diamonds, hearts, spades = map(_leads_of_suit, by_suit(mine, theirs))
        return [card for _, card in sorted(clubs + diamonds + hearts + spades)]

    def lead(self, mine: int, theirs: int, goal: int) -> int:
        key = mine << _HAND | theirs
        low, high, first = self._cache.get(key) or (*self.bounds(mine, theirs), 0)
        if low >= goal:
            return low
        if high < goal:
            return high
        self.budget.spend(4)
        leads = self.leads(mine, theirs)
        if first:
            leads.remove(first)
            leads.insert(0, first)
        best = WORST
        for card in leads:
            value = self.led(mine, theirs, card, goal)
            if value >= goal:
                self._cache[key] = value, high, card
                return value
            if value > best:
                best = value
        self._cache[key] = low, best, first
        return best


def by_suit(mine: int, theirs: int) -> tuple[int, int, int, int]:
    """Both hands' cards of each suit as one number, which makes a quick key for a cache."""
    both = mine << _HAND | theirs
    return both & _CLUBS, both & _DIAMONDS, both & _HEARTS, both & _SPADES


def hands_of(suit: int) -> tuple[int, int]:
    return divmod(suit, 1 << _HAND)


@lru_cache(maxsize=1 << 15)
def _leads_of_suit(suit: int) -> tuple[tuple[float, int], ...]:
    mine, theirs = hands_of(suit)
    live, untried, leads = mine | theirs, mine, []
    while untried:
        card = untried & -untried
        untried ^= card
        run = live & ~(live + card)
        score = lead_heuristic(mine, theirs, card, run) + 5 * (
            bool(run & theirs & WILD) - bool(run & mine & WILD)
        )
        leads.append((-score, card))
    return tuple(leads)


def lead_heuristic(mine: int, theirs: int, card: int, run: int) -> float:
    """An estimate of a lead's value. It decides only the order of search, never the result."""
    keeps_lead = run & mine > run & theirs
    below = card >> 1
    new_stop = 2 if mine & below else -2 if theirs & below else 3
    return 6 * keeps_lead + new_stop + (run & mine).bit_count() - 0.5 * (run & theirs).bit_count()
