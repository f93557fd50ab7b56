"""The rules that One-and-Thirty, Bone Ace and Hannikin share: draw towards a total."""

import random
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from gamester.core.deal import Pack
from gamester.core.options import Option
from gamester.core.view import View
from gamester.games import PACK, Card, Choice, Game, Move, Number, Switch, move
from gamester.games._unseen import counting as unseen

DRAW, STICK = move("draw"), move("stick")
HOUSE_RULES = (
    Number("stake", 1, 100),
    Choice("ace", (1, 11)),
    Switch("hitter_double"),
    Switch("instant_win"),
    Switch("open_busts"),
)
WILLUGHBY: dict[str, object] = {
    "stake": 2,
    "ace": 1,
    "hitter_double": True,
    "instant_win": False,
    "open_busts": False,
}

# What each card counts, by option `ace`.
VALUES = {ace: [ace if c.rank == 1 else min(c.rank, 10) for c in PACK] for ace in (1, 11)}


def total(cards: Iterable[Card], ace: int) -> int:
    return sum(map(VALUES[ace].__getitem__, cards))


class Count(NamedTuple):
    target: int
    finished: tuple[int, ...]  # those whose turn is over
    out: tuple[int, ...]  # those who have shown a bust


class Counting(Game):
    family = "counting"
    target: ClassVar[int] = 31
    cards_each: ClassVar[int] = 3
    players = range(2, 9)
    verbs = ("draw", "stick")
    house_rules: ClassVar[tuple[Option, ...]] = HOUSE_RULES
    readings = {"willughby": WILLUGHBY}
    hands_name_draws = True

    @classmethod
    def guess_packs(cls, view: View, rng: random.Random) -> Sequence[Pack]:
        return unseen.guess_packs(view, rng, VALUES[view.setup.options["ace"]])

    def start(self) -> None:
        options = self.setup.options
        self.finished: tuple[int, ...] = ()
        self.out: tuple[int, ...] = ()
        self.pay_stakes()
        self.deal_hands()
        self.value_of = value_of = VALUES[options["ace"]].__getitem__
        self.totals = [sum(map(value_of, hand)) for hand in self.hands]
        for seat in self.from_eldest() if options["instant_win"] else ():
            if self._wins_at_once(seat):
                return
        self.open_turn(self.eldest)

    def pay_stakes(self) -> None:
        self.all_pay_in(self.setup.options["stake"], "stake")

    def deal_hands(self) -> None:
        for seat in self.from_eldest():
            self.give(seat, self.take(self.cards_each))

    def open_turn(self, seat: int) -> None:
        if self.totals[seat] <= self.target or not self._goes_out(seat):
            self.ask(seat)

    def legal(self, seat: int) -> Sequence[Move]:
        return (DRAW, STICK) if self.totals[seat] < self.target else (STICK,)

    def apply(self, seat: int, move: Move) -> None:
        if move is STICK:
            self._finish_turn(seat)
            return
        if self.named_draws and not self._has_named_draw(seat):
            self._bring_down_spare_card()
        drawn = self.take_bottom()
        self.give(seat, (drawn,), kind="drew")
        self.totals[seat] += self.value_of(drawn)
        if self.totals[seat] == self.target:
            self._wins_at_once(seat)
        elif self.totals[seat] > self.target:
            self._goes_out(seat)

    def _finish_turn(self, seat: int) -> None:
        self.finished += (seat,)
        if self.named_draws:
            self._lift_undrawn_cards(seat)
        if seat == self.opening.dealer or len(self.out) == self.count - 1:
            self._showdown()
        else:
            self.open_turn((seat + 1) % self.count)

    def _showdown(self) -> None:
        self.tell("showdown")
        for seat in self.from_eldest():
            if seat not in self.out:
                self.show_hand(seat, self.totals[seat])
        self.win(*self.best_hand())

    def best_hand(self) -> tuple[int, str]:
        """Who wins with these totals, and why."""
        winner, best, reason = self.dealer, -1, "all_over"
        for seat in self.from_eldest():
            points = self.totals[seat]
            if best < points <= self.target:
                winner, best, reason = seat, points, "highest"
            elif points == best:
                reason = "elder"
        return winner, reason

    def win(self, seat: int, reason: str) -> None:
        self.tell("won", seat, amount=self.totals[seat], reason=reason)
        self.take_pot(seat)
        if self.totals[seat] == self.target and self.setup.options["hitter_double"]:
            self.others_pay(seat, self.setup.options["stake"], "hitter")
        self.end()

    def _wins_at_once(self, seat: int) -> bool:
        if self.totals[seat] != self.target or not self.setup.options["instant_win"]:
            return False
        self.show_hand(seat, self.target)
        self.win(seat, "at_once")
        return True

    def _goes_out(self, seat: int) -> bool:
        if self.totals[seat] <= self.target or not self.setup.options["open_busts"]:
            return False
        self.show_hand(seat, self.totals[seat])
        self.tell("out", seat)
        self.out += (seat,)
        self._finish_turn(seat)
        return True

    def routine_move(self, seat: int) -> Move:
        return DRAW if DRAW in self.legal(seat) and self._has_named_draw(seat) else STICK

    # Named draws lie at the bottom in the order of play. A player may draw fewer or more than
    # were named, so the stock is restacked to leave each of the others their own.

    def _has_named_draw(self, seat: int) -> bool:
        return bool(self.named_draws) and self.stock[-1] in self.named_draws[seat]

    def _lift_undrawn_cards(self, seat: int) -> None:
        self._restack(sorted(self.stock, key=lambda card: card not in self.named_draws[seat]))

    def _bring_down_spare_card(self) -> None:
        waiting = [seat for seat in range(self.count) if seat not in self.finished]
        reserved = {card for seat in waiting for card in self.named_draws[seat]}
        spare = next((card for card in reversed(self.stock) if card not in reserved), self.stock[0])
        self._restack(sorted(self.stock, key=lambda card: card is spare))

    def _restack(self, stock: list[Card]) -> None:
        """The pack changes with the stock, so that the record deals what was drawn."""
        pack, top = self.packs[0], self.cards_each * self.count
        self.packs = ((*pack[:top], *stock, *pack[top + len(stock) :]),)
        self.stock = stock

    def facts(self) -> Count:
        return Count(self.target, self.finished, self.out)
