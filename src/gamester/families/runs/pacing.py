"""A run goes in beats. Each holds a round of passes and the card that ends it.

A beat's length depends only on what is public, so it does not show who had a choice. The
table waits for someone to lay their own card only after the beat, and its passes.

A stop at a seat tells everyone that it has a card to play. So the seat must then play one, and
the card must not be a 9♦ that hides the needed card, unless a 9♦ alone would have stopped it too.
"""

from functools import partial

from gamester.bots.auto_moves import StandingOrders
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.auto_moves import (
    RunsAutoMoves,
    is_for_its_holder_to_lay,
    nine_is_optional,
    several_cards_fit,
)
from gamester.families.runs.hidden_cards import nothing_is_hidden
from gamester.games._runs import NINE, PASS, PLAY, Runs
from gamester.tables.auto_moves import auto_move
from gamester.tables.draft import Draft
from gamester.tables.pacing import Pacing
from gamester.tables.table import Table


class RunsPacing(Pacing):
    shows_hands_first = True

    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 80

    @classmethod
    def committed_move(cls, table: Table, seat: int, orders: StandingOrders) -> Move | None:
        match, member = table.match, table.seats[seat]
        if not match or table.pace == "instant" or match.to_act != [seat] or not _in_a_run(match):
            return None
        legal, deal = match.legal_moves(seat), _deal(match)
        if len(legal) == 1 or not _keeps_secrets(table, match):
            return None
        if _asks_for_the_nine(table, match, seat, orders):
            return PLAY[NINE] if PASS in legal else None
        move = RunsAutoMoves().at_table(match, seat, orders)
        if not move or PASS in legal or not member.lays_cards:
            return None
        waits = deal.moves[-1][1] is PASS
        broke_a_stretch = move is PLAY[NINE] and len(deal.facts().cards) > 1
        return move if waits or broke_a_stretch else None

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

    def _auto_move(self, match: Match, seat: int) -> Move | None:
        member = self.table.seats[seat]
        asks = _asks_for_the_nine(self.table, match, seat, member)
        return None if asks else auto_move(match, seat, member)

    def _is_within_a_beat(self) -> bool:
        """A stop comes after the beat, by when a 9♦ may have been armed to cause one too."""
        match = self.match
        hides = _keeps_secrets(self.table, match) and _deal(match).moves[-1][1] is not PASS
        return hides and self.now < self.after_last_move(self._beat_seconds())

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
        move = self._auto_move(match, seat)
        return bool(move and is_for_its_holder_to_lay(match, move, member.nine))

    def _is_tapped(self, match: Match, seat: int) -> bool:
        move = self._auto_move(match, seat)
        return bool(move and move.card and str(move.card) == self.table.seats[seat].tapped)

    def _play_stretch(self, draft: Draft, seat: int) -> None:
        """The turn stays with a card's player, so nobody could have cut in between these."""
        match, member = draft.match, self.table.seats[seat]
        move = self._auto_move(match, seat)
        while move and move.card:
            draft.play(seat, move)
            if not (member.lays_cards and _in_a_run(match) and seat in match.to_act):
                break
            move = self._auto_move(match, seat)
            # A 9♦ waits for the beat, as it would for someone who armed it during that.
            if move is PLAY[NINE] and len(match.legal_moves(seat)) > 1:
                move = None if _keeps_secrets(self.table, match) else move

    def _plays_itself(self, seat: int) -> bool:
        return seat in self.bots or bool(self._auto_move(self.match, seat))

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
            elif (move := self._auto_move(match, seat)) is PASS:
                draft.play(seat, PASS)
            else:
                self._play_stretch(draft, seat)


def _keeps_secrets(table: Table, match: Match) -> bool:
    """Whether someone may be holding an optional 9♦, and another person cannot tell who."""
    view = match.view(None)
    among_people = sum(not member.bot for member in table.seats) > 1
    return among_people and nine_is_optional(view) and not nothing_is_hidden(view)


def _asks_for_the_nine(table: Table, match: Match, seat: int, orders: StandingOrders) -> bool:
    """Where several cards fit, their holder is asked. So is the holder of a 9♦ that is due."""
    deal = _deal(match)
    if not deal.needed or not several_cards_fit(deal) or len(deal.hands[seat]) == 1:
        return False
    is_due = RunsAutoMoves().at_table(match, seat, orders) is PLAY[NINE]
    return is_due and _keeps_secrets(table, match)


def _deal(match: Match) -> Runs:
    assert isinstance(match.deal, Runs)
    return match.deal


def _in_a_run(match: Match) -> bool:
    return bool(_deal(match).needed)
