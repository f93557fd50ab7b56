"""A run goes in beats. Each holds a round of passes and the card that ends it.

A beat's length depends only on what is public, so it does not show who had a choice. The
table waits for someone to lay their own card only after the beat, and its passes.
"""

from functools import partial

from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.auto_moves import (
    is_for_its_holder_to_lay,
    nine_is_optional,
    runs_deal,
    several_cards_fit,
)
from gamester.families.runs.orders import keeps_secrets
from gamester.games._runs import NINE, PASS, PLAY
from gamester.tables.draft import Draft
from gamester.tables.timing.pacing import Pacing


class RunsPacing(Pacing):
    def plan(self) -> None:
        match, seat = self.match, self.match.to_act[0]
        if self._waits_for_a_tap(match, seat):
            self._plan_tap(seat)
        elif _in_a_run(match) and (self._plays_itself(seat) or self._is_within_a_beat()):
            self._plan_beat()
        elif _in_a_run(match):
            self.awaited = [seat]
        else:
            super().plan()

    def _keeps_secrets(self, match: Match) -> bool:
        return keeps_secrets(match, alone=sum(not m.bot for m in self.table.roster.seats) < 2)

    def _is_within_a_beat(self) -> bool:
        """A stop comes after the beat, by when a 9♦ may have been armed to cause one too."""
        match = self.match
        hides = self._keeps_secrets(match) and runs_deal(match).moves[-1][1] is not PASS
        return hides and self.now < self.after_last_move(self._beat_seconds())

    def plan_bot(self, seat: int) -> None:
        if self.alone:
            self.plan_bot_in_fixed_time(seat, self.pace.bot)
        else:
            super().plan_bot(seat)

    def _plan_beat(self) -> None:
        self.add(
            self.count_down("beat", self.table.play.moved_at, self._beat_seconds()), self._play_beat
        )
        self._think_ahead()

    def _plan_tap(self, seat: int) -> None:
        """The wait for a person to lay their card, which begins once any beat has ended."""
        deal = runs_deal(self.match)
        since = self.table.play.moved_at
        if deal.needed and deal.moves[-1][1] is not PASS:
            since = self.after_last_move(self._beat_seconds())
            if self.now < since:
                self._plan_beat()
                return
        if self._is_tapped(self.match, seat):
            due = max(since, self.start)
        else:
            self.awaited = [seat]
            due = self.count_down("lay", since, self.pace.lay)
        self.add(due, partial(self._play_stretch, seat=seat))

    def _waits_for_a_tap(self, match: Match, seat: int) -> bool:
        """Whether this seat lays its own cards, and has one to lay that begins a stretch."""
        member, deal = self.table.roster.seats[seat], runs_deal(match)
        if not self.orders_of(seat).lays_cards or member not in self.people_here:
            return False
        if deal.needed and deal.moves[-1][0] == seat:
            return False
        move = self.auto_move(match, seat)
        order = self.table.orders.rules_at(seat).order("nine")
        return bool(move and is_for_its_holder_to_lay(match, move, order))

    def _is_tapped(self, match: Match, seat: int) -> bool:
        move = self.auto_move(match, seat)
        return bool(move and move.card and str(move.card) == self.orders_of(seat).tapped)

    def _play_stretch(self, draft: Draft, seat: int) -> None:
        """The turn stays with a card's player, so nobody could have cut in between these."""
        match = draft.match
        move = self.auto_move(match, seat)
        while move and move.card:
            draft.play(seat, move)
            if not (self.orders_of(seat).lays_cards and _in_a_run(match) and seat in match.to_act):
                break
            move = self.auto_move(match, seat)
            # A 9♦ waits for the beat, as it would for someone who armed it during that.
            if move is PLAY[NINE] and len(match.legal_moves(seat)) > 1:
                move = None if self._keeps_secrets(match) else move

    def _plays_itself(self, seat: int) -> bool:
        return seat in self.bots or bool(self.auto_move(self.match, seat))

    def _beat_seconds(self) -> float:
        own = self.table.roster.seat_of(self.alone)  # their own cards are no secret from them
        view = self.match.view(own)
        if nine_is_optional(view) and NINE not in view.hand:
            return self.with_thinking_time(self.pace.cut_in)
        if several_cards_fit(runs_deal(self.match)):
            return self.with_thinking_time(self.pace.forced)
        return self.pace.forced

    def _think_ahead(self) -> None:
        """Bots with a choice start thinking now, as if every seat before them had passed."""
        ahead = self.match.copy()
        while _in_a_run(ahead):
            [seat] = ahead.to_act
            legal = ahead.legal_moves(seat)
            if seat in self.bots and len(legal) > 1:
                self.runner.think(ahead, {seat: self.bots[seat]})
            if PASS not in legal:
                break
            ahead.play(seat, PASS)

    def _play_beat(self, draft: Draft) -> None:
        match = draft.match
        move: Move | None = PASS
        while move is PASS and _in_a_run(match):
            [seat] = match.to_act
            if seat in self.bots:
                move = self.runner.move_now(match, seat, self.bots[seat])
                draft.play(seat, move)
            elif self._waits_for_a_tap(match, seat) and not self._is_tapped(match, seat):
                return
            elif (move := self.auto_move(match, seat)) is PASS:
                draft.play(seat, PASS)
            else:
                self._play_stretch(draft, seat)


def _in_a_run(match: Match) -> bool:
    return bool(runs_deal(match).needed)
