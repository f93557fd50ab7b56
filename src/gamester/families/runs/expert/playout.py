"""The rest of a deal, played on bit masks with the passes skipped.

This restates the rules for speed alone; tests replay its every card through a real match.
"""

from abc import ABC, abstractmethod

from gamester.core.cards import ACE, KING, PACK, RANK_BITS, bits
from gamester.core.view import View
from gamester.families.runs.expert import policy
from gamester.families.runs.expert.policy import (
    SPEND_MANILLE_TO_GO_ON,
    WILD,
    Lead,
    someone_is_nearly_out,
)
from gamester.games.comet import FOR_A_KING, FOR_GOING_OUT, FOR_THE_COMET, TEN, Comet

Trace = list[tuple[int, int]]  # who played which card

_KINGS, _NINES = RANK_BITS[KING], RANK_BITS[9]
_NEXT_IN_SUIT = {card.bit: 0 if card.rank == KING else card.bit << 1 for card in PACK}
_NEXT_RANK = {card.bit: RANK_BITS.get(card.rank + 1, 0) for card in PACK}


class Playout(ABC):
    """Starts from a view's position, at the turn of that view's seat."""

    def __init__(self, view: View, above: dict[int, int], lead: Lead) -> None:
        self.seat = view.to_act[0]
        self.count = count = len(view.hands)
        self.needed = int(view.facts.needed)
        self.last_player: int = view.facts.last_player
        self.live = bits(view.setup.cards) & ~bits(view.laid)
        self.rounds = [(*range(seat, count), *range(seat)) for seat in range(count)]
        self.still_to_act = self.rounds[self.seat][1 : count - view.facts.passes]
        self.above = above
        self.lead = lead  # of a skilled player

    @abstractmethod
    def play(
        self, hands: list[int], leads: list[Lead], card: int, trace: Trace | None = None
    ) -> tuple[int, bool]:
        """The seat's gain after this card (0 to pass), and whether it went out. Empties `hands`."""


def playout_from(view: View) -> Playout:
    return CometPlayout(view) if issubclass(view.setup.game, Comet) else ManillePlayout(view)


def cards_in_a_row(view: View) -> int:
    """How many of the latest cards came from one player."""
    players = [event.seat for event in view.events if event.move and event.move.card]
    return next((n for n, seat in enumerate(players[::-1]) if seat != players[-1]), len(players))


class ManillePlayout(Playout):
    def __init__(self, view: View) -> None:
        if view.setup.options["runs"] == "rank":
            super().__init__(view, _NEXT_RANK, policy.lead_lowest)
        else:
            super().__init__(view, _NEXT_IN_SUIT, policy.lead_in_manille)
        self.stops = view.setup.options["manille_stops"]
        self.streak = cards_in_a_row(view)

    def play(
        self, hands: list[int], leads: list[Lead], card: int, trace: Trace | None = None
    ) -> tuple[int, bool]:
        seat, last, streak = self.seat, self.last_player, self.streak
        needed, live, asked = self.needed, self.live, self.still_to_act
        above, rounds = self.above, self.rounds
        while True:
            if card:
                if trace is not None:
                    trace.append((seat, card))
                live ^= card
                hands[seat] = held = hands[seat] ^ card
                streak = streak + 1 if seat == last else 1
                last = seat
                if not held:
                    return self._settle(hands, seat, card, needed, streak), seat == self.seat
                needed = above[card] if card != WILD else self._after_manille(needed)
                asked = rounds[seat] if needed else ()
            playable = needed | WILD
            for seat in asked:
                if card := hands[seat] & playable:
                    if card != WILD:
                        card &= ~WILD
                        card &= -card
                    elif not needed & WILD:
                        after = self._after_manille(needed)
                        goes_on = hands[seat] & after or not live & after
                        if not someone_is_nearly_out(
                            hands, SPEND_MANILLE_TO_GO_ON if goes_on else 1
                        ):
                            continue
                    break
            else:
                seat, needed = last, 0
                card = leads[seat](hands[seat], live)

    def _after_manille(self, needed: int) -> int:
        return 0 if self.stops else self.above[needed & -needed or WILD]

    def _settle(self, hands: list[int], winner: int, last: int, needed: int, streak: int) -> int:
        factor = 1 if last != WILD else 4 if needed & _NINES else 2
        if streak == len(PACK) // self.count:
            factor *= 2
        bills = [held.bit_count() * (2 if held & WILD else 1) for held in hands]
        return factor * (sum(bills) if winner == self.seat else -bills[self.seat])


class CometPlayout(Playout):
    def __init__(self, view: View) -> None:
        super().__init__(view, _NEXT_IN_SUIT, policy.lead_in_comet)
        options = view.setup.options
        self.must, self.free = options["comet"] == "must", options["comet"] == "free"
        self.resumes = options["after_comet"] == "resume"
        self.way_to_settle = options["settle"]
        self.paying = _KINGS | WILD | (RANK_BITS[ACE] if options["led_ace"] else 0)
        self.pot = view.pot
        self.spend_at = policy.SPEND_FREE_COMET if self.free else policy.SPEND_COMET

    def play(
        self, hands: list[int], leads: list[Lead], card: int, trace: Trace | None = None
    ) -> tuple[int, bool]:
        me = seat = self.seat
        last, needed, live, asked = self.last_player, self.needed, self.live, self.still_to_act
        above, rounds, paying = self.above, self.rounds, self.paying
        must, free = self.must, self.free
        gain = 0
        while True:
            if card:
                if trace is not None:
                    trace.append((seat, card))
                live ^= card
                hands[seat] = held = hands[seat] ^ card
                last = seat
                if card & paying:
                    each = FOR_THE_COMET if card == WILD else FOR_A_KING
                    gain += each * (self.count - 1) if seat == me else -each
                if not held:
                    return gain + self._settle(hands, seat), seat == me
                if card != WILD or not (needed or free):
                    needed = above[card]
                    asked = rounds[seat] if needed else ()
                elif free:
                    needed, asked = 0, ()
                else:
                    needed = TEN.bit | (needed if self.resumes else _NINES ^ WILD)
                    asked = rounds[(seat + 1) % self.count]
            playable = needed | WILD
            for seat in asked:
                if card := hands[seat] & playable:
                    if card == WILD:
                        if seat == last if must else someone_is_nearly_out(hands, self.spend_at):
                            break
                        continue
                    card &= ~WILD
                    card &= -card
                    break
            else:
                if must and needed and live & WILD and sum(hands) & WILD:
                    seat = next(seat for seat, held in enumerate(hands) if held & WILD)
                    card = WILD
                else:
                    seat, needed = last, 0
                    card = leads[seat](hands[seat], live)

    def _settle(self, hands: list[int], winner: int) -> int:
        won = winner == self.seat
        if self.way_to_settle == "kings":
            bills = [FOR_GOING_OUT + (held & _KINGS).bit_count() if held else 0 for held in hands]
        elif self.way_to_settle == "cards":
            bills = [held.bit_count() + bool(held & WILD) for held in hands]
        else:
            forfeits = [
                FOR_A_KING * (held & _KINGS).bit_count() + FOR_THE_COMET * bool(held & WILD)
                for held in hands
            ]
            return self.pot * won + sum(forfeits) - self.count * forfeits[self.seat]
        return self.pot + sum(bills) if won else -bills[self.seat]
