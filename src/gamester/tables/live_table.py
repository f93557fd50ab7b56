"""A table in memory, with who is at it and what it will do by itself."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Self

from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.hints.search import Hints
from gamester.tables.log.clock import Timer
from gamester.tables.log.entries import Entry
from gamester.tables.log.live_log import LiveLog, Request
from gamester.tables.log.registry import Registry
from gamester.tables.roster.members import Member, Viewer
from gamester.tables.roster.presence import Presence, Visit
from gamester.tables.table import Table
from gamester.tables.timing.bot_runner import BotRunner, TableBots
from gamester.tables.timing.paces import PACES
from gamester.tables.timing.scheduler import Schedule, is_attended
from gamester.tables.wire.shared_texts import SharedTexts
from gamester.tables.wire.state_json import StateJson

log = logging.getLogger("gamester")
RETRY_SECONDS = 2


class LiveTable(LiveLog[Table, Draft]):
    kind = "table"
    schedule: Schedule

    def __init__(
        self, table: Table, registry: Registry, bot_runner: BotRunner, hints: Hints
    ) -> None:
        super().__init__(table, registry.store, registry.clock)
        self.table = table
        self.turns = registry.turns
        self.hints = hints
        self.presence = Presence(self.clock.now(), table.devices.companions)
        self.state_json = StateJson(table)
        self.page_texts = SharedTexts()
        self.attended: float | None = None  # since when there has been someone to play for
        self.running_action: asyncio.Task[None] | None = None
        self._registry = registry
        self._bots = TableBots(bot_runner, self._reschedule)
        self._spare_match: Match | None = None  # copying it is a twentieth of the cost of a move
        self._timer: Timer | None = None
        self._reschedule()

    @classmethod
    async def create(cls, registry: Registry, command: Callable[[Draft], object]) -> Self:
        command(draft := Draft(Table(""), registry.clock.now()))
        live = await registry.create(draft.entries)
        assert isinstance(live, cls)
        return live

    @staticmethod
    def wrong_kind(code: str) -> Phrase:
        return Phrase("“{code}” is a table, not a score pad.", code=code)

    def _new_draft(self) -> Draft:
        spare, self._spare_match = self._spare_match, None
        return Draft(self.table, self.clock.now(), spare)

    def _apply(self, entries: Sequence[Entry], draft: Draft | None) -> None:
        table, public, owners = self.table, False, set[Member]()
        for entry in entries:
            table.apply(entry)
            if table.kinds[entry.kind].private:
                owners.update(table.companions(table.roster.members[entry.data["member"]]))
            else:
                public = True
        if not table.play.match:
            self._registry.snapshot_if_due(table)
        self._spare_match = draft.spare_match() if draft else None
        before = self.schedule.awaited, bool(self.schedule.countdown)
        self._reschedule()
        public |= before != (self.schedule.awaited, bool(self.schedule.countdown))
        self.notify(None if public else owners)

    # Presence

    def is_here(self, member: Member) -> bool:
        return self.presence.is_here(member, self.clock.now())

    def note_request(self, viewer: Viewer) -> None:
        lease = PACES[self.table.settings.pace].lease
        if self.presence.note_request(viewer, self.clock.now(), lease):
            self._presence_changed()
        elif self.presence.unpublished:
            self._registry.tell_peers(self.table.code)

    def set_remote_presence(self, visits: Mapping[Viewer, Visit]) -> None:
        if self.presence.set_remote(visits, self.clock.now()):
            self._reschedule()
            self.notify()

    def _count_socket(self, viewer: Viewer, more: int) -> None:
        """Only a viewer's first socket and its last are shown: any onlooker is one viewer."""
        self.presence.count_local_socket(viewer, more, self.clock.now())
        self._presence_changed(shown=self.presence.sockets[viewer] == max(more, 0))

    def _presence_changed(self, *, shown: bool = True) -> None:
        self.used_at = self.clock.now()
        self._registry.tell_peers(self.table.code)
        if shown:
            self._reschedule()
            self.notify()

    # Scheduled actions

    def _reschedule(self, not_before: float = 0) -> None:
        if self._stopped:
            return
        table, now = self.table, self.clock.now()
        timed = table.settings.pace != "instant"
        attended = not timed or is_attended(table, self.presence, now)
        self.attended = (self.attended or now) if attended else None
        self.schedule = Schedule(table, self.presence, self._bots, now, self.attended)
        times = [action.due for action in self.schedule.actions]
        if timed and (lease_end := self.presence.next_lease_end(now)):
            times.append(lease_end)
        if self._timer:
            self._timer.cancel()
        self._timer = self.clock.call_at(max(min(times), not_before), self._wake) if times else None

    def _wake(self) -> None:
        self.running_action = self.running_action or asyncio.create_task(self._run_due_action())

    async def _run_due_action(self) -> None:
        not_before = 0.0
        try:
            await self.change(self._draft_due_action)
        except Exception as error:
            if not isinstance(error, Refusal):  # the store has logged its own failure
                log.exception("Table %s could not go on", self.table.code)
            not_before = self.clock.now() + RETRY_SECONDS
            self.attended = None  # nobody could move either, so the countdowns start afresh
        self.running_action = None
        self._reschedule(not_before)

    def _draft_due_action(self, draft: Draft) -> None:
        self._reschedule()
        action = min(self.schedule.actions, key=lambda action: action.due, default=None)
        if action and action.due <= draft.now:
            action.do(draft)
        if not draft.entries:  # the cut's countdown or someone's lease has ended
            self.notify()

    def _halt(self) -> None:
        super()._halt()
        # Without these two cycles, the table's memory is free once the registry drops it.
        self._bots.close()
        self.schedule.actions.clear()
        if self._timer:
            self._timer.cancel()

    async def stop(self) -> None:
        await super().stop()
        if self.running_action:
            await self.running_action


TableRequest = Request[LiveTable, Member]
