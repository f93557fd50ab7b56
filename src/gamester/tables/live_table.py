"""A table in memory: one change at a time, stored before anyone is told of it."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from gamester.core.errors import Phrase, quoted
from gamester.core.match import Match
from gamester.tables.access import member_with, viewer_with
from gamester.tables.bot_runner import BotRunner, TableBots
from gamester.tables.clock import Clock, Timer
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.fairness import LoopTurns
from gamester.tables.hints import Hints
from gamester.tables.log import ENTRY_KINDS, EXPIRED, Entry
from gamester.tables.members import Member
from gamester.tables.paces import PACES
from gamester.tables.presence import Presence, Viewer, Visit
from gamester.tables.scheduler import Schedule, is_attended
from gamester.tables.shared_texts import SharedTexts
from gamester.tables.state_json import StateJson
from gamester.tables.store import Store, WriteConflict, unavailable
from gamester.tables.table import Table
from gamester.tables.tokens import hashed

log = logging.getLogger("gamester")
RETRY_SECONDS = 2
Command = Callable[[Draft], None]
Listener = Callable[[], object]


def no_such_table(typed: str) -> Refusal:
    return Refusal("not_found", Phrase("There is no table “{code}”.", code=quoted(typed)))


class LiveTable:
    schedule: Schedule

    def __init__(
        self,
        table: Table,
        store: Store,
        clock: Clock,
        turns: LoopTurns,
        bot_runner: BotRunner,
        hints: Hints,
        on_presence_change: Callable[[str], None],
    ) -> None:
        """`on_presence_change` is given the code when other processes should hear who is here."""
        self.table = table
        self.clock = clock
        self.turns = turns
        self.hints = hints
        self.presence = Presence(clock.now())
        self.state_json = StateJson(table)
        self.page_texts = SharedTexts()
        self.attended: float | None = None  # since when there has been someone to play for
        self.used_at = clock.now()  # by a person or a program: its own bots do not count
        self.expired = False
        self.running_action: asyncio.Task[None] | None = None
        self._store = store
        self._on_presence_change = on_presence_change
        self._bots = TableBots(bot_runner, self._reschedule)
        self._lock = asyncio.Lock()
        self._failed_writes = 0
        self._spare_match: Match | None = None  # copying it is a twentieth of the cost of a move
        self._listeners: dict[Listener, Viewer] = {}
        self._timer: Timer | None = None
        self._catching_up: asyncio.Task[None] | None = None
        self._known_length = 0  # of the log, as other processes last reported it
        self._stopped = False
        self._reschedule()

    def viewer_with(self, token: str | None) -> Viewer:
        return viewer_with(self.table, None if token is None else hashed(token))

    def authenticate(self, token: str | None) -> Member:
        """The member who made a request, and who therefore counts as present."""
        member = member_with(self.table, None if token is None else hashed(token))
        self.note_request(member)
        return member

    async def change(self, command: Command) -> None:
        """Draft, commit, apply and notify. The command runs again after a write conflict."""
        failed_before = self._failed_writes
        async with self._lock:
            table = self.table
            while not self.expired:
                draft = Draft(table, self.clock.now(), self._spare_match)
                self._spare_match = None
                command(draft)
                if not draft.entries:
                    return
                if self._failed_writes > failed_before:  # or all who queue would time out in turn
                    raise unavailable()
                try:
                    await self._store.append(table.code, table.position, draft.entries)
                except Refusal:
                    self._failed_writes += 1
                    raise
                except WriteConflict:
                    self._apply(await self._store.read(table.code, table.position))
                else:
                    self._apply(draft.entries)
                    self._spare_match = draft.spare_match()
                    return
            raise no_such_table(table.code)

    def _apply(self, entries: Sequence[Entry]) -> None:
        if entries and entries[-1].kind == EXPIRED:
            self.expire()
            return
        table, self._spare_match = self.table, None
        public, owners = False, set[Member]()
        for entry in entries:
            table.apply(entry)
            if ENTRY_KINDS[entry.kind].private:
                owner = table.members[entry.data["member"]]
                owners.update(owner.device or [owner])
            else:
                public = True
        before = self.schedule.awaited, bool(self.schedule.countdown)
        self._reschedule()
        public |= before != (self.schedule.awaited, bool(self.schedule.countdown))
        self.notify(None if public else owners)

    def notify(self, only: set[Member] | None = None) -> None:
        for listener, viewer in self._listeners.items():
            if only is None or viewer in only:
                listener()

    def expire(self) -> None:
        self.expired = True
        self._halt()
        self.notify()

    # Other processes' writes

    async def catch_up(self) -> None:
        after = self.table.position
        if entries := await self._store.read(self.table.code, after):
            async with self._lock:
                if unseen := entries[self.table.position - after :]:
                    self._apply(unseen)

    def catch_up_soon(self, length: int) -> None:
        """If the log is said to be longer than we know it."""
        self._known_length = max(self._known_length, length)
        if length > self.table.position and not self._catching_up and not self._stopped:
            self._catching_up = asyncio.create_task(self._read_to_known_length())

    async def _read_to_known_length(self) -> None:
        try:
            async with self._lock:  # the report may be of our own write
                while self._known_length > self.table.position:
                    self._known_length = 0
                    self._apply(await self._store.read(self.table.code, self.table.position))
        except Refusal:  # the length will be reported again
            pass
        finally:
            self._catching_up = None

    # Presence

    @property
    def sockets(self) -> int:
        """On this process."""
        return len(self._listeners)

    def is_here(self, member: Member) -> bool:
        return self.presence.is_here(member, self.clock.now())

    def note_request(self, viewer: Viewer) -> None:
        if self.presence.note_request(viewer, self.clock.now(), PACES[self.table.pace].lease):
            self._presence_changed()
        elif self.presence.unpublished:
            self._on_presence_change(self.table.code)

    def set_remote_presence(self, visits: Mapping[Viewer, Visit]) -> None:
        if self.presence.set_remote(visits, self.clock.now()):
            self._reschedule()
            self.notify()

    def _presence_changed(self, *, shown: bool = True) -> None:
        """Only a viewer's first socket and its last are `shown`: any onlooker is one viewer."""
        self.used_at = self.clock.now()
        self._on_presence_change(self.table.code)
        if shown:
            self._reschedule()
            self.notify()

    @contextmanager
    def listening(self, viewer: Viewer, listener: Listener) -> Iterator[None]:
        """Be present. The listener is called when there is something new, and must only note it."""
        self._listeners[listener] = viewer
        self.presence.connect(viewer, self.clock.now())
        try:
            self._presence_changed(shown=self.presence.sockets[viewer] == 1)
            listener()
            yield
        finally:
            del self._listeners[listener]
            self.presence.disconnect(viewer, self.clock.now())
            self._presence_changed(shown=viewer not in self.presence.sockets)

    # Scheduled actions

    def _reschedule(self, not_before: float = 0) -> None:
        if self._stopped:
            return
        table, now = self.table, self.clock.now()
        timed = table.pace != "instant"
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
        self._stopped = True
        # Without these two cycles, the table's memory is free once the registry drops it.
        self._bots.close()
        self.schedule.actions.clear()
        if self._timer:
            self._timer.cancel()

    async def stop(self) -> None:
        self._halt()
        await asyncio.gather(*filter(None, [self.running_action, self._catching_up]))
