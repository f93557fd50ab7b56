"""Two-handed Manille, a whole run at a step. Tests check it against the rules in `games`.

The lowest bit of a hand is set while its player may still make an opera. When runs go by rank,
suits are forgotten: a hand has four bits to a rank, filled from the lowest, and the manille is
the highest bit of the nines.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from gamester.core.cards import RANK_BITS, Card, cards_in
from gamester.families.runs.solver.search import ALL_CARDS, WILD, WORST, Budget, Search, to_mask
from gamester.families.runs.solver.tails import Tails
from gamester.games._runs import NINE, Runs

_OPERA = 1


class ManilleSearch(Search):
    """A *place* is the mask of all cards that would do for one step of a run."""

    step = 1  # bits from one place to the next
    places = ALL_CARDS
    wild = home = WILD  # the manille, and its own place
    nines = to_mask(cards_in(RANK_BITS[9]))

    def __init__(self, options: Mapping[str, Any], budget: Budget) -> None:
        super().__init__(budget)
        self._stops = options["manille_stops"]

    def hand(self, cards: Sequence[Card]) -> int:
        return to_mask(cards)

    def place(self, card: Card) -> int:
        return to_mask([card])

    def position(self, deal: Runs, goal: int) -> int:
        [seat] = deal.to_act
        players = [player for player, move in deal.moves if move.card]
        mine, theirs = (
            self.hand(deal.hands[each])
            | (1 - each not in players[players.index(each) :] if each in players else _OPERA)
            for each in (seat, 1 - seat)
        )
        if not deal.needed:
            return self.lead(mine, theirs, goal)
        needed = self.place(cards_in(deal.needed)[0])
        if mine & self.wild:
            return self._holder(mine, theirs, needed, seat == deal.last_player, goal)
        return self.led(
            mine, theirs if seat == deal.last_player else theirs & ~_OPERA, needed, goal
        )

    def bounds(self, mine: int, theirs: int) -> tuple[int, int]:
        lose = (mine >> 1).bit_count() - 1 << (theirs & _OPERA)
        win = (theirs >> 1).bit_count() << (mine & _OPERA)
        if mine & self.wild:
            return -2 * lose, 4 * win
        return (-4 * lose, 2 * win) if theirs & self.wild else (-lose, win)

    def led(self, mine: int, theirs: int, card: int, goal: int) -> int:
        if card == self.wild:
            return self._spend(mine, theirs, 0, goal)
        mine ^= 1 << (mine & card & ~self.wild).bit_length() - 1
        needed = card << self.step & self.places
        if mine <= _OPERA:
            return self._bill(mine, theirs)
        if mine & self.wild:
            return self._holder(mine, theirs, needed, True, goal)
        if theirs & self.wild:
            return -self._holder(theirs, mine, needed, False, 1 - goal)
        return self._run_out(mine, theirs, needed, goal)

    def _holder(self, mine: int, theirs: int, needed: int, was_last: bool, goal: int) -> int:
        """A run for the holder of the manille, who may let it end or step in at any turn."""
        self.budget.spend(1)
        wild, chances = self.wild, []
        while needed:
            if was_last or not theirs & needed:
                interrupted = theirs if was_last else theirs & ~_OPERA
                chances.append((mine, interrupted, needed))
                if held := mine & needed & ~wild:
                    mine ^= 1 << held.bit_length() - 1
                    theirs, was_last = interrupted, True
                    needed = needed << self.step & self.places
                    continue
                if mine & needed or not theirs & needed:
                    break
            if was_last:
                mine, was_last = mine & ~_OPERA, False
            theirs ^= 1 << (theirs & needed).bit_length() - 1
            if theirs <= _OPERA:
                break
            needed = needed << self.step & self.places

        if theirs <= _OPERA:
            best = -self._bill(theirs, mine)
        elif mine & needed:  # the manille itself is needed
            best = WORST
        else:
            best = self.lead(mine, theirs, goal) if was_last else -self.lead(theirs, mine, 1 - goal)
        while best < goal and chances:
            best = max(best, self._spend(*chances.pop(), goal))
        return best

    def _spend(self, mine: int, theirs: int, needed: int, goal: int) -> int:
        mine ^= self.wild
        if mine <= _OPERA:
            return self._bill(mine, theirs) * (4 if needed & self.nines else 2)
        following = 0 if self._stops else (needed or self.home) << self.step & self.places
        return self._run_out(mine, theirs, following, goal)

    def _run_out(self, mine: int, theirs: int, needed: int, goal: int) -> int:
        """The rest of a run, with the manille gone."""
        sign, step, places = 1, self.step, self.places
        while held := mine & needed or theirs & needed:
            if not mine & needed:
                mine, theirs, sign, goal = theirs, mine & ~_OPERA, -sign, 1 - goal
            mine ^= 1 << held.bit_length() - 1
            if mine <= _OPERA:
                return sign * self._bill(mine, theirs)
            needed = needed << step & places
        return sign * self.plain_lead(mine, theirs, goal)

    def plain_lead(self, mine: int, theirs: int, goal: int) -> int:
        return self.lead(mine, theirs, goal)

    def _bill(self, winner: int, loser: int) -> int:
        return (loser >> 1).bit_count() << (winner & _OPERA) + bool(loser & self.wild)


class InSuit(ManilleSearch):
    def __init__(self, options: Mapping[str, Any], budget: Budget) -> None:
        super().__init__(options, budget)
        self._tails = Tails(budget)

    def plain_lead(self, mine: int, theirs: int, goal: int) -> int:
        if (mine | theirs) & _OPERA:
            return self.lead(mine, theirs, goal)
        return self._tails.lead(mine, theirs, goal)


_RANK_PLACES = {rank: 0b1111 << 4 * rank for rank in RANK_BITS}


class ByRank(ManilleSearch):
    step = 4
    places = sum(_RANK_PLACES.values())
    home = nines = _RANK_PLACES[NINE.rank]
    wild = 0b1000 << 4 * NINE.rank

    def hand(self, cards: Sequence[Card]) -> int:
        counts = Counter(card.rank for card in cards if card is not NINE)
        plain = sum((1 << count) - 1 << 4 * rank for rank, count in counts.items())
        return plain | self.wild * (NINE in cards)

    def place(self, card: Card) -> int:
        return _RANK_PLACES[card.rank]

    def leads(self, mine: int, theirs: int) -> list[int]:
        plain = mine & ~self.wild
        leads = [place for place in _RANK_PLACES.values() if plain & place]
        return leads if plain == mine else [*leads, self.wild]
