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
    several_cards_fit,
)
from gamester.games._runs import NINE, PASS, Runs
from gamester.tables.auto_moves import auto_move
from gamester.tables.draft import Draft
from gamester.tables.pacing import Pacing


class RunsPacing(Pacing):
    shows_hands_first = True

    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 80

    def plan(self) -> None:
        match, seat = self.match, self.match.to_act[0]
        if self._waits_for_a_tap(match, seat):
            self._plan_tap(seat)
        elif _in_a_run(match) and self._plays_itself(seat):
            self._plan_beat()
        else:
            super().plan()

    def plan_bot(self, seat: int) -> None:
        if self.alone:
            self.plan_bot_in_fixed_time(seat, self.pace.bot)
        else:
            super().plan_bot(seat)

    def _plan_beat(self) -> None:
        self.add(
            self.count_down("beat", self.table.moved_at, self._beat_seconds()), self._play_beat
        )
        self._think_ahead()

    def _plan_tap(self, seat: int) -> None:
        """The wait for a person to lay their card, which begins once any beat has ended."""
        deal = _deal(self.match)
        since = self.table.moved_at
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
        member, deal = self.table.seats[seat], _deal(match)
        if not member.lays_cards or member not in self.people_here:
            return False
        if deal.needed and deal.moves[-1][0] == seat:
            return False
        move = auto_move(match, seat, member)
        return bool(move and is_for_its_holder_to_lay(match, move, member.nine))

    def _is_tapped(self, match: Match, seat: int) -> bool:
        member = self.table.seats[seat]
        move = auto_move(match, seat, member)
        return bool(move and move.card and str(move.card) == member.tapped)

    def _play_stretch(self, draft: Draft, seat: int) -> None:
        """The turn stays with a card's player, so nobody could have cut in between these."""
        match, member = draft.match, self.table.seats[seat]
        while (move := auto_move(match, seat, member)) and move.card:
            draft.play(seat, move)
            if not (member.lays_cards and _in_a_run(match) and seat in match.to_act):
                break

    def _plays_itself(self, seat: int) -> bool:
        return seat in self.bots or bool(auto_move(self.match, seat, self.table.seats[seat]))

    def _beat_seconds(self) -> float:
        own = self.table.seat_of(self.alone)  # what they hold themselves is no secret from them
        view = self.match.view(own)
        if nine_is_optional(view) and NINE not in view.hand:
            return self.with_thinking_time(self.pace.nine)
        if several_cards_fit(_deal(self.match)):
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
            elif (move := auto_move(match, seat, self.table.seats[seat])) is PASS:
                draft.play(seat, PASS)
            else:
                self._play_stretch(draft, seat)


def _deal(match: Match) -> Runs:
    assert isinstance(match.deal, Runs)
    return match.deal


def _in_a_run(match: Match) -> bool:
    return bool(_deal(match).needed)
