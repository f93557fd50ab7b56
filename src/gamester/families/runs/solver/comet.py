"""Two-handed Comet with every card dealt. Tests check it against the rules in `games`."""

from collections.abc import Mapping
from typing import Any

from gamester.core.cards import ACE, KING, RANK_BITS, cards_in
from gamester.families.runs.solver.search import WILD, WORST, Budget, Search, to_mask
from gamester.games._runs import Runs
from gamester.games.comet import FOR_A_KING, FOR_GOING_OUT, FOR_THE_COMET, TEN

_ACES, _NINES, _KINGS = (to_mask(cards_in(RANK_BITS[rank])) for rank in (ACE, 9, KING))
_TEN = to_mask([TEN])


class CometSearch(Search):
    def __init__(self, options: Mapping[str, Any], budget: Budget) -> None:
        super().__init__(budget)
        self._must, self._free = options["comet"] == "must", options["comet"] == "free"
        self._resumes = options["after_comet"] == "resume"
        self._way_to_settle = options["settle"]
        self._paying = _KINGS | (_ACES if options["led_ace"] else 0)
        self._ante: int = options["ante"]

    def position(self, deal: Runs, goal: int) -> int:
        [seat] = deal.to_act
        mine, theirs = to_mask(deal.hands[seat]), to_mask(deal.hands[1 - seat])
        if not deal.needed:
            return self.lead(mine, theirs, goal)
        needed = to_mask(cards_in(deal.needed))
        return self._turn(mine, theirs, needed, seat == deal.last_player, not deal.passes, goal)

    def bounds(self, mine: int, theirs: int) -> tuple[int, int]:
        return -self._most(theirs, mine), self._most(mine, theirs)

    def _most(self, mine: int, theirs: int) -> int:
        return self._earns(mine) + self._bill(theirs)

    def led(self, mine: int, theirs: int, card: int, goal: int) -> int:
        if (mine | theirs) & WILD:
            return self._play(mine, theirs, card, 0, goal)
        live = mine | theirs
        run = live & ~(live + card)
        my_rest, their_rest = mine & ~run, theirs & ~run
        if not my_rest or not their_rest:
            return self._play(mine, theirs, card, 0, goal)
        gain = self._earns(mine & run) - self._earns(theirs & run) if run & self._paying else 0
        if mine & run > theirs & run:
            return gain + self.lead(my_rest, their_rest, goal - gain)
        return gain - self.lead(their_rest, my_rest, 1 - goal + gain)

    def _play(self, mine: int, theirs: int, card: int, needed: int, goal: int) -> int:
        self.budget.spend(1)
        gain = self._earns(card)
        goal -= gain
        mine ^= card
        if not mine:
            return gain + self._bill(theirs)
        if card == WILD and needed and not self._free:
            needed = _TEN | (needed if self._resumes else _NINES ^ WILD)
            return gain - self._turn(theirs, mine, needed, False, True, 1 - goal)
        if card & _KINGS or (card == WILD and self._free):
            return gain + self.lead(mine, theirs, goal)
        return gain + self._turn(mine, theirs, card << 1, True, True, goal)

    def _turn(
        self, mine: int, theirs: int, needed: int, was_last: bool, acts_first: bool, goal: int
    ) -> int:
        cards = following = mine & needed
        if mine & WILD and (self._free or not following):
            if self._must:  # at once, or when both have passed
                return self._play(mine, theirs, WILD, needed, goal)
            cards |= WILD
        best = WORST
        while cards and best < goal:
            card = cards & -cards
            cards ^= card
            best = max(best, self._play(mine, theirs, card, needed, goal))
        if following or best >= goal:
            return best
        if acts_first:
            passed = -self._turn(theirs, mine, needed, not was_last, False, 1 - goal)
        else:
            passed = (
                self.lead(mine, theirs, goal) if was_last else -self.lead(theirs, mine, 1 - goal)
            )
        return max(best, passed)

    def _earns(self, cards: int) -> int:
        return FOR_A_KING * (cards & self._paying).bit_count() + FOR_THE_COMET * bool(cards & WILD)

    def _bill(self, loser: int) -> int:
        kings, comet = (loser & _KINGS).bit_count(), bool(loser & WILD)
        if self._way_to_settle == "kings":
            return self._ante + FOR_GOING_OUT + kings
        if self._way_to_settle == "cards":
            return self._ante + loser.bit_count() + comet
        return self._ante + FOR_A_KING * kings + FOR_THE_COMET * comet
