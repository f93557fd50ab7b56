"""Speculant's timing: routine moves are quick, and an auction runs against a countdown."""

from functools import cached_property, partial

from gamester.core.match import Match
from gamester.core.moves import Move, move
from gamester.families.speculant.casual import rough_chance
from gamester.families.speculant.table import (
    Interest,
    Offers,
    best_bot_offer,
    hold_move,
    is_settled,
    standing,
    subject_of,
    unanswered,
)
from gamester.games.speculant import KEEP, OFFER, PASS, TURN, Market
from gamester.tables.timing.pacing import Pacing

_WORTHLESS_CHANCE = 0.05  # of taking the pot


class SpeculantPacing(Pacing):
    @cached_property
    def _market(self) -> Market:
        market: Market = self.match.deal.facts()
        return market

    @property
    def _offers(self) -> Offers:
        assert isinstance(self.table.family, Offers)
        return self.table.family

    @cached_property
    def _interests(self) -> dict[int, Interest]:
        return standing(self.match.deal, self._offers.shown)

    def plan_bot(self, seat: int) -> None:
        """A bot that holds the best card offers it if it would take what a person has shown."""
        offers = [
            (each.amount, who) for who, each in self._interests.items() if who not in self.bots
        ]
        if self._market.stage != "hold" or not offers:
            super().plan_bot(seat)
            return
        amount, buyer = max(offers)
        work = partial(hold_move, buyer, amount)
        if found := self.runner.consider((buyer, amount), self.match, self.bots, work):
            self.add_moves(self.after_last_move(self.bot_pause(found[0])), [(seat, found[0])])

    def bot_pause(self, move: Move) -> float:
        if move is KEEP and self.alone:
            return 0  # there is nothing to see
        return self.pace.forced if move in (KEEP, TURN) else self.pace.bot

    def plan_person(self, seat: int) -> None:
        orders = self.orders_of(seat)
        if self._market.stage != "hold":
            super().plan_person(seat)
        elif self._offers.selling == subject_of(self.match.deal) and not orders.waited_for:
            self.add_moves(self.after_last_move(self.pace.forced), [(seat, OFFER)])
        elif unanswered(self.match.deal, self._interests):
            self.awaited = [seat]
        elif self.alone and not orders.waited_for and self._is_worthless():
            self.add_moves(self.start, [(seat, KEEP)])
        elif orders.plays_from_page and not self.table.play.has_seeded_bots:
            self._plan_hold(seat)
        else:
            super().plan_person(seat)

    def _plan_hold(self, seat: int) -> None:
        """With nothing new to decide, the card is kept. Only the last chance to offer it waits."""
        has_orders = self.orders_of(seat).waited_for or self.auto_move(self.match, seat)
        if is_settled(self.match.deal) and not has_orders:
            pause = self.pace.bot if self._market.to_come == 1 and not self.alone else 0
            self.add_moves(self.after_last_move(pause), [(seat, KEEP)])
        else:
            super().plan_person(seat)
        if self.bots:
            self._plan_bot_offer()

    def _is_worthless(self) -> bool:
        return rough_chance(self.match.view(None), blind=False) < _WORTHLESS_CHANCE

    def _plan_bot_offer(self) -> None:
        work = partial(best_bot_offer, self._interests)
        found = self.runner.consider("offer", self.match, self.bots, work)
        if not found:  # the card is not kept until the bots have thought
            self.actions.clear()
        elif found[0]:
            (seat, amount), subject = found[0], subject_of(self.match.deal)
            self.actions.clear()
            self.add(
                self.start,
                lambda draft: draft.add("interest", seat=seat, subject=subject, amount=amount),
            )

    def plan_round(self) -> None:
        """An auction. People who say nothing until the countdown ends have passed.

        Those who share a device must wait for it, so they are never timed.
        """
        people = [seat for seat in self.match.to_act if seat not in self.bots]
        if any(self.orders_of(seat).waited_for for seat in people):
            self.awaited = people
            return
        if bid := self._promised_bid():
            self.awaited = self.match.to_act
            self.add_moves(self.after_last_move(self.round_pause()), [bid])
        else:
            super().plan_round()
        seats, passing = self.table.roster.seats, self.table.devices.passing
        if timed := [seat for seat in people if seats[seat] not in passing]:
            due = self.count_down("auction", self.table.play.raised_at, self.pace.bidding)
            self.add_moves(due, [(seat, PASS) for seat in timed])

    def _promised_bid(self) -> tuple[int, Move] | None:
        """A bot bids what it has shown, though a person need not."""
        auction = self._market.auction
        if not auction or auction.blind:
            return None
        promises = [
            (each.amount, seat)
            for seat, each in self._interests.items()
            if seat in self.match.to_act and self.table.roster.seats[seat].bot
        ]
        amount, seat = max(promises, default=(0, 0))
        return (seat, move("bid", amount=amount)) if amount > auction.bid else None

    def round_pause(self) -> float:
        return self.pace.bot

    @staticmethod
    def ends_step(match: Match) -> bool:
        """Each bid has a step of its own, which the passes before it share."""
        return not match.deal.together or bool(match.deal.moves[-1][1].amount)
