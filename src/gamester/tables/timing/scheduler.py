"""What a table will do by itself, and when: bots, forced moves, countdowns, cover, the next deal.

A schedule is worked out afresh from the times in the log and from who is connected, so nothing
about it needs to survive a restart. Within a deal, the game's `Pacing` sets the times.
"""

from collections.abc import Callable
from functools import partial

from gamester.core.match import Match
from gamester.tables.club import attendance
from gamester.tables.club.left_match import left_at
from gamester.tables.devices.commands import cover_device
from gamester.tables.draft import Draft
from gamester.tables.roster import hosting, seating
from gamester.tables.roster.members import Member
from gamester.tables.roster.presence import Presence
from gamester.tables.table import Table
from gamester.tables.timing.bot_runner import TableBots
from gamester.tables.timing.pacing import (
    Countdown,
    ScheduledAction,
    current_pace,
    pacing_for,
    play_moves,
)

AT_ONCE = 0.0


def is_attended(table: Table, presence: Presence, now: float) -> bool:
    """Whether a player is connected; or anyone at all, if only bots play."""
    people = [
        member for member in table.roster.seats if not member.bot and member.covered != "left"
    ]
    if not people:
        return presence.anyone(now)
    return any(presence.is_here(member, now) for member in people)


class Schedule:
    def __init__(
        self, table: Table, presence: Presence, bots: TableBots, now: float, attended: float | None
    ) -> None:
        """`attended` is since when the table has had someone to play for, if it has."""
        self.actions: list[ScheduledAction] = []
        self.countdown: Countdown | None = None
        self.awaited: list[int] = []  # without the seats whose moves will play themselves
        self.looking: list[int] = []  # awaited only to look at their hands, one to a shared device
        self.covers: dict[Member, float] = {}  # when a bot will take over from each
        self._table, self._presence, self._runner, self._now = table, presence, bots, now
        self._pace = current_pace(table)
        self._bots = {
            seat: bot for seat, m in enumerate(table.roster.seats) if (bot := m.played_by)
        }
        self._resumed_at = max(attended or now, table.settings.set_at)  # every timer restarts then
        self._start = self._resumed_at  # no pause begins earlier

        seed = table.play.prepared.bot_seed if table.play.prepared else None
        bots.set_position((table.play.moved_version, table.settings.pace, self._bots), seed)
        match = table.play.match
        if match and not match.over and not table.settings.paused and not left_at(table, now):
            if table.settings.pace == "instant":
                self._plan_instant(match)
            else:
                self._plan_timed(match)
                if attended is None:
                    self.actions, self.countdown, self.covers = [], None, {}
        self._plan_returns_and_host()

    def _here(self, member: Member) -> bool:
        return self._presence.is_here(member, self._now)

    def _people_here(self) -> list[Member]:
        """Those who are connected and make their own moves."""
        return [m for m in self._table.roster.seats if not m.played_by and self._here(m)]

    def _add(self, due: float, do: Callable[[Draft], None]) -> None:
        self.actions.append(ScheduledAction(due, do))

    def _has_returned(self, member: Member) -> bool:
        """Someone who was idle was here all along, so they must have connected anew."""
        if member.covered in ("left", "moved") or not self._here(member):
            return False
        return member.covered == "away" or self._presence.arrived_at(member) > member.swapped_at

    def _plan_returns_and_host(self) -> None:
        table = self._table
        for member in table.roster.seats:
            if member.covered and self._has_returned(member):
                self._add(AT_ONCE, partial(seating.come_back, caller=member))
        if change := hosting.next_host(table, self._presence, self._now):
            due, successor = change
            self._add(due, partial(hosting.hand_over, member=successor, host_away=True))
        if table.club.name:
            when = attendance.next_change(table, self._presence, self._now)
            if when is not None:
                self._add(when, partial(attendance.update, presence=self._presence))

    def _plan_instant(self, match: Match) -> None:
        self.awaited = match.to_act
        if not self.awaited:  # the pace was changed between deals
            self._add(AT_ONCE, Draft.deal)
        elif self._bots and not self._bots.keys().isdisjoint(self.awaited):
            moves = self._runner.think(match, self._bots, lambda _: False, instant=True)
            if moves:
                self._add(AT_ONCE, partial(play_moves, moves))

    def _plan_timed(self, match: Match) -> None:
        table, deal = self._table, match.deal
        if not deal.to_act:
            self._plan_next_deal(match)
            return
        if (
            match.deal_number == 1
            and table.play.cut
            and table.play.started_at + self._pace.cut > self._start
        ):
            self._wait_for_the_cut()
        if table.devices.yet_to_look and (looking := self._seats_looking()):
            self.awaited = self.looking = looking
            self._plan_cover()
            return
        if not deal.moves:
            self._start = self._after_last_move(self._pace.dealing)
        self._start = max(self._start, table.devices.looked_at)
        here = self._people_here()
        pacing = pacing_for(match.setup.game)(
            table, match, self._runner, self._bots, here, self._start, self._now
        )
        pacing.plan()
        self.actions += pacing.actions
        self.countdown = self.countdown or pacing.countdown
        self.awaited = pacing.awaited
        self._plan_cover()

    def _seats_looking(self) -> list[int]:
        looking: list[Member] = []
        for member in self._table.devices.yet_to_look:
            if not member.played_by and not any(
                each in looking for each in self._table.companions(member)
            ):
                looking.append(member)
        return [*map(self._table.roster.seats.index, looking)]

    def _after_last_move(self, pause: float) -> float:
        return max(self._table.play.moved_at, self._start) + pause

    def _all_ready(self) -> bool:
        people = [each for each in self._people_here() if not each.program]
        return bool(people) and self._table.play.ready.keys() >= set(people)

    def _wait_for_the_cut(self) -> None:
        end = self._table.play.started_at + self._pace.cut
        if self._all_ready():
            end = min(end, max(self._table.play.ready.values()))
        elif self._now < end:
            self.countdown = Countdown("cut", end, self._pace.cut)
            self._add(end, lambda _: None)  # so that pages are told of the next countdown
        self._start = max(self._start, end)

    def _plan_next_deal(self, match: Match) -> None:
        pacing, pace = pacing_for(match.setup.game), self._pace
        length = pacing.playback_seconds(self._table, pace) + pacing.bill_seconds(match.deal, pace)
        due = self._after_last_move(length)
        self.countdown = Countdown("next_deal", due, length)
        if self._all_ready():
            self._add(AT_ONCE, Draft.deal)
        elif not (self._table.orders.solo_player or self._table.devices.is_one_for_all):
            self._add(due, Draft.deal)  # or else the bill waits

    def _plan_cover(self) -> None:
        table, pace = self._table, self._pace
        asked = max(table.play.raised_at, self._start)
        people = self._people_here()
        for seat in self.awaited:
            member = table.roster.seats[seat]
            if seat in self._bots:
                continue
            companions = table.companions(member)
            if member not in people:
                missed = max(self._presence.left_at(member), self._resumed_at)
                due = max(missed + pace.away, asked + pace.last_call)
                cover = partial(seating.cover, member=member.id)
            # There is no time limit unless someone on another device is kept waiting.
            elif any(each not in companions for each in people):
                came = max(member.swapped_at, self._presence.arrived_at(member))
                due = max(asked, came, table.devices.used_at(member)) + pace.idle
                cover = partial(cover_device, member=member)
            else:
                continue
            self.covers[member] = due
            self._add(due, partial(cover, presence=self._presence))
