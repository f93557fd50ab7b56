"""Manille in suit once the 9♦ is gone and no opera is possible, where most of the search lies.

Ranks and suits no longer matter. What is left is a few *tails*, unbroken sequences of unplayed
cards, and a lead takes one of them from that card to its top. A tail is written as a number: a
bit for each card from the lowest up, set if the leader holds it, and one more to mark the end.
"""

from functools import lru_cache
from typing import NamedTuple

from gamester.families.runs.solver.search import WORST, Budget, by_suit, hands_of, lead_heuristic

_SURE_GAIN = -100.0  # sorts before any other lead


class _Lead(NamedTuple):
    order: float
    tail: int
    rest: int  # the tail that stays behind
    keeps_lead: bool
    my_cards: int  # in the run
    their_cards: int
    top_block: int  # how many of the run's last cards come from one hand


class Tails:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._cache: dict[tuple[int, ...], tuple[int, int, _Lead | None]] = {}

    def lead(self, mine: int, theirs: int, goal: int) -> int:
        self._budget.spend(2)
        clubs, diamonds, hearts, spades = map(_tails_of_suit, by_suit(mine, theirs))
        tails = [*clubs, *diamonds, *hearts, *spades]
        return self._search(tails, mine.bit_count(), theirs.bit_count(), goal)

    def _search(self, tails: list[int], my_cards: int, their_cards: int, goal: int) -> int:
        tails.sort()
        key = tuple(tails)
        low, high, first = self._cache.get(key) or self._cache.setdefault(key, _bounds(tails))
        if low >= goal:
            return low
        if high < goal:
            return high
        self._budget.spend(4)
        leads: list[_Lead] = []
        for tail in tails:
            leads += _leads(tail)
        leads.sort()
        if leads[0].order == _SURE_GAIN:
            del leads[1:]
        elif first:
            leads.remove(first)
            leads.insert(0, first)
        best = WORST
        for lead in leads:
            _, tail, rest, keeps_lead, my_shed, their_shed, top_block = lead
            mine, theirs = my_cards - my_shed, their_cards - their_shed
            if not mine and (theirs or not keeps_lead):
                value = theirs if keeps_lead else theirs + top_block
            elif not theirs:
                value = -mine - top_block if keeps_lead else -mine
            else:
                left = tails.copy()
                left.remove(tail)
                if rest > 1:
                    left.append(rest)
                if keeps_lead:
                    value = self._search(left, mine, theirs, goal)
                else:
                    value = -self._search([*map(_swapped, left)], theirs, mine, 1 - goal)
            if value >= goal:
                self._cache[key] = value, high, lead
                return value
            if value > best:
                best = value
        self._cache[key] = low, best, first
        return best


def _bounds(tails: list[int]) -> tuple[int, int, None]:
    """A loser can be left with the cards below all of the winner's, and with one block more."""
    lose = win = my_block = their_block = 0
    for tail in tails:
        my_lowest, mine, their_lowest, theirs = _blocks(tail)
        lose += my_lowest
        win += their_lowest
        if mine > my_block:
            my_block = mine
        if theirs > their_block:
            their_block = theirs
    return -lose - my_block, win + their_block, None


@lru_cache(maxsize=1 << 15)
def _tails_of_suit(suit: int) -> tuple[int, ...]:
    mine, theirs = hands_of(suit)
    live, tails = mine | theirs, []
    while live:
        lowest = live & -live
        run = live & ~(live + lowest)
        live ^= run
        tails.append(((mine & run) + run + lowest) // lowest)
    return tuple(tails)


@lru_cache(maxsize=1 << 15)
def _swapped(tail: int) -> int:
    """The same tail as the other player sees it."""
    return tail ^ (1 << tail.bit_length() - 1) - 1


@lru_cache(maxsize=1 << 15)
def _blocks(tail: int) -> tuple[int, int, int, int]:
    """For each hand, how many of its cards start the tail, and its longest block further up."""
    owners = f"{tail:b}"[:0:-1]
    mine, theirs = ([len(block) for block in owners.split(other)] for other in "01")
    return mine[0], max(mine[1:], default=0), theirs[0], max(theirs[1:], default=0)


@lru_cache(maxsize=1 << 15)
def _leads(tail: int) -> tuple[_Lead, ...]:
    theirs = _swapped(tail) & ~tail
    mine = tail & ~_swapped(tail)
    top_block = abs(mine.bit_length() - theirs.bit_length())
    # One card left behind stops the tail as well as two would, so no higher lead is better.
    starts = mine & ~(mine << 1)
    starts |= starts << 1 & mine
    leads = []
    while starts:
        card = starts & -starts
        starts ^= card
        run = (mine | theirs) & -card
        # Shedding only one's own cards, with every stop left in the same hand, cannot hurt.
        sure = not run & theirs and not theirs & card >> 1
        leads.append(
            _Lead(
                _SURE_GAIN if sure else -lead_heuristic(mine, theirs, card, run),
                tail,
                tail & card - 1 | card,
                mine > theirs,
                (run & mine).bit_count(),
                (run & theirs).bit_count(),
                top_block,
            )
        )
    return tuple(leads)
