"""What a table will do by itself, and when: bots, forced moves, countdowns, cover, the next deal.

An schedule is worked out afresh from the times in the log and from who is connected, so nothing
about it needs to survive a restart. No time in it depends on an unseen card.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.scene import nine_is_optional
from gamester.games import _runs, speculant
from gamester.games._counting import Counting
from gamester.tables.auto_moves import ordered_move, several_would_do
from gamester.tables.bot_runner import Moves, TableBots
from gamester.tables.commands import playing, seating
from gamester.tables.draft import Draft
from gamester.tables.members import Member
from gamester.tables.paces import PACES
from gamester.tables.presence import Presence
from gamester.tables.table import Table

AT_ONCE = 0.0
SEARCHING_BOTS = frozenset({"expert"})
BETTING_BEATS = 4  # however many bots bet, they take about this many beats between them


class ScheduledAction(NamedTuple):
    due: float
    do: Callable[[Draft], None]


class Countdown(NamedTuple):
    kind: str
    due: float
    length: float


def is_attended(table: Table, presence: Presence, now: float) -> bool:
    """Whether a player is connected; or anyone at all, if only bots play."""
    people = [member for member in table.seats if not member.bot and member.covered != "left"]
    if not people:
        return presence.anyone(now)
    return any(presence.is_here(member, now) for member in people)


class Schedule:
    def __init__(
        self, table: Table, presence: Presence, minds: TableBots, now: float, attended: float | None
    ) -> None:
        """`attended` is since when the table has had someone to play for, if it has."""
        self.actions: list[ScheduledAction] = []
        self.countdown: Countdown | None = None
        self.awaited: list[int] = []  # without the seats whose moves will play themselves
        self.covers: dict[Member, float] = {}
        self._table, self._presence, self._minds, self._now = table, presence, minds, now
        self._pace = PACES[table.pace]
        self._bots = {seat: bot for seat, m in enumerate(table.seats) if (bot := m.played_by)}
        self._halt_ended = max(attended or now, table.set_at)  # every clock then starts afresh
        self._from = self._halt_ended

        minds.attend_to((table.moved, table.pace, self._bots))
        match = table.match
        if match and not match.over and not table.paused:
            if table.pace == "instant":
                self._plan_instant(match)
            else:
                self._plan_timed(match)
                if attended is None:
                    self.actions, self.countdown, self.covers = [], None, {}
        self._plan_people()

    def _here(self, member: Member) -> bool:
        return self._presence.is_here(member, self._now)

    def _add(self, due: float, do: Callable[[Draft], None]) -> None:
        self.actions.append(ScheduledAction(due, do))

    def _count_down(self, kind: str, start: float, length: float) -> float:
        due = max(start, self._from) + length
        self.countdown = self.countdown or Countdown(kind, due, length)
        return due

    def _has_returned(self, member: Member) -> bool:
        """Someone who was idle was here all along, so they must have connected anew."""
        if member.covered == "left" or not self._here(member):
            return False
        return member.covered == "away" or self._presence.arrived_at(member) > member.swapped_at

    def _plan_people(self) -> None:
        table = self._table
        for member in table.seats:
            if member.covered and self._has_returned(member):
                self._add(AT_ONCE, partial(playing.come_back, member=member))
        if table.pace == "instant" or self._here(table.host):
            return
        if heir := next(filter(self._here, seating.heirs(table)), None):
            missed = max(self._presence.left_at(table.host), self._presence.arrived_at(heir))
            self._add(missed + self._pace.host, partial(seating.hand_hosting, member=heir))

    def _plan_instant(self, match: Match) -> None:
        self.awaited = match.to_act
        if not self.awaited:  # the pace was changed between deals
            self._add(AT_ONCE, Draft.deal)
        elif self._bots and not self._bots.keys().isdisjoint(self.awaited):
            moves = self._minds.think(match, self._bots, lambda _: False, instant=True)
            self._add_moves(AT_ONCE, moves)

    def _add_moves(self, due: float, moves: Moves | None) -> None:
        def play(draft: Draft) -> None:
            for seat, move in moves or ():
                draft.play(seat, move)

        if moves:
            self._add(due, play)

    def _plan_timed(self, match: Match) -> None:
        table, deal = self._table, match.deal
        if match.deal_number == 1 and table.started_at + self._pace.cut > self._from:
            self._hold_for_the_cut()
        if not deal.to_act:
            self._plan_next_deal(match)
            return
        if not deal.moves:
            self._from = self._after_last_move(self._pace.dealing)
        seat = deal.to_act[0]
        if deal.together:
            self._plan_round(match)
        elif isinstance(deal, _runs.Runs) and deal.needed and self._plays_itself(match, seat):
            self._plan_beat(match, deal)
        elif seat in self._bots:
            self._plan_bot(match, seat)
        elif move := ordered_move(match, seat, table.seats[seat]):
            self._add_moves(self._after_last_move(self._pace.forced), [(seat, move)])
        else:
            self.awaited = [seat]
        self._plan_cover()

    def _after_last_move(self, pause: float) -> float:
        return max(self._table.moved_at, self._from) + pause

    def _all_ready(self) -> bool:
        table = self._table
        people = [member for member in table.seats if not member.played_by and self._here(member)]
        return bool(people) and table.ready.issuperset(people)

    def _hold_for_the_cut(self) -> None:
        end = self._table.started_at + self._pace.cut
        if self._all_ready():
            end = min(end, self._table.ready_at)
        elif self._now < end:
            self.countdown = Countdown("cut", end, self._pace.cut)
            self._add(end, lambda _: None)  # so that pages are told of the next countdown
        self._from = max(self._from, end)

    def _plan_next_deal(self, match: Match) -> None:
        pace, kinds = self._pace, [event.kind for event in match.deal.log]
        length = pace.bill + pace.row * kinds.count("row") + pace.hand * kinds.count("shown")
        due = self._count_down("next_deal", self._table.moved_at, length)
        self._add(AT_ONCE if self._all_ready() else due, Draft.deal)

    def _with_time_to_think(self, pause: float) -> float:
        searching = not SEARCHING_BOTS.isdisjoint(self._bots.values())
        return max(pause, self._pace.thought) if searching else pause

    def _plan_bot(self, match: Match, seat: int) -> None:
        self.awaited = [seat]
        name = self._bots[seat]
        moves = self._minds.think(match, {seat: name})
        if isinstance(match.deal, Counting):  # where a bust needs no thought, and must not show
            due = self._after_last_move(self._with_time_to_think(self._pace.bot))
            self._add(due, lambda draft: draft.play(seat, self._minds.move_now(match, seat, name)))
        else:
            routine = moves and moves[0][1] in (speculant.KEEP, speculant.TURN)
            pause = self._pace.forced if routine else self._pace.bot
            self._add_moves(self._after_last_move(pause), moves)

    def _plan_round(self, match: Match) -> None:
        """Betting or bidding. In each beat one bot has its say; those that pass share a beat."""
        self.awaited = match.to_act
        auction = isinstance(match.deal, speculant.Speculant)
        if not self._bots.keys().isdisjoint(self.awaited):
            share = 1 if auction else min(1, BETTING_BEATS / len(self._bots))
            moves = self._minds.think(match, self._bots, _has_bid if auction else _has_bet)
            self._add_moves(self._after_last_move(self._pace.bot * share), moves)
        silent = [seat for seat in self.awaited if seat not in self._bots]
        if auction and silent:
            due = self._count_down("auction", self._table.raised_at, self._pace.auction)
            self._add_moves(due, [(seat, speculant.PASS) for seat in silent])

    def _plays_itself(self, match: Match, seat: int) -> bool:
        return seat in self._bots or bool(ordered_move(match, seat, self._table.seats[seat]))

    def _plan_beat(self, match: Match, deal: _runs.Runs) -> None:
        """One beat, whose length is public, holds a round of passes and the card that ends it."""
        optional = nine_is_optional(match.view(None))
        length = self._pace.nine if optional else self._pace.forced
        if optional or several_would_do(deal):
            length = self._with_time_to_think(length)
        self._add(self._count_down("beat", self._table.moved_at, length), self._play_beat)

        ahead = match.copy()  # bots with a choice think now, as if all before them had passed
        while _run_goes_on(ahead):
            [seat] = ahead.to_act
            legal = ahead.legal_moves(seat)
            if seat in self._bots and len(legal) > 1:
                self._minds.think(ahead, {seat: self._bots[seat]})
            if _runs.PASS not in legal:
                break
            ahead.play(seat, _runs.PASS)

    def _play_beat(self, draft: Draft) -> None:
        match = draft.match
        move: Move | None = _runs.PASS
        while move is _runs.PASS and _run_goes_on(match):
            [seat] = match.to_act
            if seat in self._bots:
                move = self._minds.move_now(match, seat, self._bots[seat])
            else:
                move = ordered_move(match, seat, self._table.seats[seat])
            if move:
                draft.play(seat, move)

    def _plan_cover(self) -> None:
        table, pace = self._table, self._pace
        asked = max(table.raised_at, self._from)
        keen = [member for member in table.seats if not member.played_by and self._here(member)]
        for seat in self.awaited:
            member = table.seats[seat]
            if seat in self._bots:
                continue
            present = member in keen
            if not present:
                missed = max(self._presence.left_at(member), self._halt_ended)
                due = max(missed + pace.away, asked + pace.last_call)
            elif len(keen) > 1:  # someone who plays alone may take all evening
                due = max(asked, member.swapped_at, self._presence.arrived_at(member)) + pace.idle
            else:
                continue
            self.covers[member] = due
            self._add(due, partial(playing.cover, member=member, present=present))


def _run_goes_on(match: Match) -> bool:
    return isinstance(match.deal, _runs.Runs) and bool(match.deal.needed)


def _has_bid(match: Match) -> bool:
    return not match.deal.together or bool(match.deal.moves[-1][1].amount)


def _has_bet(match: Match) -> bool:
    return not match.deal.together or match.deal.moves[-1][0] not in match.deal.to_act
