"""A table in memory: one change at a time, on disk before anyone hears of it."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from gamester.core.errors import Phrase, quoted
from gamester.server.storage.commits import Overtaken
from gamester.server.storage.expiry import EXPIRED
from gamester.server.storage.store import Entry, Store, unavailable
from gamester.tables.bot_runner import TableBots, Thinkers
from gamester.tables.clock import Alarm, Clock
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.members import Member
from gamester.tables.paces import PACES
from gamester.tables.presence import Presence, Viewer, Visit
from gamester.tables.scheduler import Schedule, is_attended
from gamester.tables.state_json import States
from gamester.tables.table import PRIVATE, Table
from gamester.tables.tokens import hashed

log = logging.getLogger("gamester")
RETRY_SECONDS = 2
Listener = Callable[[], None]


def no_such_table(typed: str) -> Refusal:
    return Refusal("not_found", Phrase("There is no table “{code}”.", code=quoted(typed)))


class LiveTable:
    schedule: Schedule

    def __init__(
        self,
        table: Table,
        store: Store,
        clock: Clock,
        thinkers: Thinkers,
        on_visit: Callable[[str], None],
    ) -> None:
        """`on_visit` is given the code when other processes should hear who is here."""
        self.table = table
        self.clock = clock
        self.presence = Presence(clock.now())
        self.states = States(table)
        self.attended: float | None = None
        self.used_at = clock.now()  # by a person or a program: its own bots do not count
        self.ended = False  # for good: its log has expired
        self._store = store
        self._on_visit = on_visit
        self._minds = TableBots(thinkers, self._plan)
        self._lock = asyncio.Lock()
        self._failed_writes = 0
        self._listeners: dict[Listener, Viewer] = {}
        self._untold: dict[Listener, Viewer] = {}
        self._alarm: Alarm | None = None
        self._working: asyncio.Task[None] | None = None
        self._following: asyncio.Task[None] | None = None
        self._known_end = 0  # of the log, by the latest news from other processes
        self._stopped = False
        self._plan()

    def member_with(self, token: str | None) -> Member:
        member = self.table.tokens.get(hashed(token or ""))
        if not member:
            raise Refusal("bad_token", Phrase("This needs the token of someone at this table."))
        return member

    async def change(self, decide: Callable[[Draft], None]) -> None:
        """Commit what `decide` drafts. It is asked again if another process gets in first."""
        failed_before = self._failed_writes
        async with self._lock:
            table = self.table
            while not self.ended:
                draft = Draft(table, self.clock.now())
                decide(draft)
                if not draft.entries:
                    return
                if self._failed_writes > failed_before:  # or all who queue would time out in turn
                    raise unavailable()
                try:
                    await self._store.append(table.code, table.position, draft.entries)
                except Refusal:
                    self._failed_writes += 1
                    raise
                except Overtaken:
                    self._apply(await self._store.read(table.code, table.position))
                else:
                    self._apply(draft.entries)
                    return
            raise no_such_table(table.code)

    async def catch_up(self) -> None:
        """Apply what other processes have written."""
        after = self.table.position
        if entries := await self._store.read(self.table.code, after):
            async with self._lock:
                if unseen := entries[self.table.position - after :]:
                    self._apply(unseen)

    def reach(self, position: int) -> None:
        """Catch up soon, if the log is said to be longer than we know it."""
        self._known_end = max(self._known_end, position)
        if position > self.table.position and not self._following and not self._stopped:
            self._following = asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        try:
            async with self._lock:  # the news may be of our own write
                while self._known_end > self.table.position:
                    self._known_end = 0
                    self._apply(await self._store.read(self.table.code, self.table.position))
        except Refusal:  # we shall be told again
            pass
        finally:
            self._following = None

    def end(self) -> None:
        self.ended = True
        self._halt()
        self.announce()

    def _apply(self, entries: Sequence[Entry]) -> None:
        if entries and entries[-1].kind == EXPIRED:
            self.end()
            return
        table = self.table
        public, owners, before = False, set(), table.version
        for entry in entries:
            table.apply(entry)
            if entry.kind not in PRIVATE:
                public = True
            elif "member" in entry.data:
                owners.add(table.members[entry.data["member"]])
        awaited = self.schedule.awaited
        self._plan()
        self.announce(None if public or awaited != self.schedule.awaited else owners)
        if table.version != before:
            self.states.prepare(self._listeners.values(), before)

    def announce(self, only: set[Member] | None = None) -> None:
        """Tell the listeners, once every change of this commit has been applied."""
        if self._listeners and not self._untold:
            asyncio.get_running_loop().call_soon(self._tell)
        if only is None:
            self._untold = self._listeners.copy()
        else:
            self._untold |= {each: who for each, who in self._listeners.items() if who in only}

    def _tell(self) -> None:
        untold, self._untold = self._untold, {}
        for listener in untold:
            listener()

    # Presence

    @property
    def sockets(self) -> int:
        """On this process."""
        return len(self._listeners)

    def is_here(self, member: Member) -> bool:
        return self.presence.is_here(member, self.clock.now())

    def heard_from(self, viewer: Viewer) -> None:
        if self.presence.heard(viewer, self.clock.now(), PACES[self.table.pace].lease):
            self._visited()
        elif self.presence.untold:
            self._on_visit(self.table.code)

    def hear_of(self, elsewhere: Mapping[Viewer, Visit]) -> None:
        if self.presence.hear_of(elsewhere, self.clock.now()):
            self._plan()
            self.announce()

    def _visited(self) -> None:
        self.used_at = self.clock.now()
        self._on_visit(self.table.code)
        self._plan()
        self.announce()

    @contextmanager
    def listening(self, viewer: Viewer, listener: Listener) -> Iterator[None]:
        """Be present. The listener is called whenever there is something new to show."""
        self._listeners[listener] = viewer
        self.presence.connect(viewer, self.clock.now())
        try:
            self._visited()
            yield
        finally:
            del self._listeners[listener]
            self._untold.pop(listener, None)
            self.presence.disconnect(viewer, self.clock.now())
            self._visited()

    # The table's own doings

    def _plan(self, not_before: float = 0) -> None:
        if self._stopped:
            return
        table, now = self.table, self.clock.now()
        timed = table.pace != "instant"
        attended = not timed or is_attended(table, self.presence, now)
        self.attended = (self.attended or now) if attended else None
        self.schedule = Schedule(table, self.presence, self._minds, now, self.attended)
        times = [action.due for action in self.schedule.actions]
        if timed and (lapse := self.presence.next_lapse(now)):
            times.append(lapse)
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self.clock.call_at(max(min(times), not_before), self._wake) if times else None

    def _wake(self) -> None:
        self._working = self._working or asyncio.create_task(self._work())

    async def _work(self) -> None:
        not_before = 0.0
        try:
            await self.change(self._do_a_chore)
        except Exception as error:
            if not isinstance(error, Refusal):  # the store has told of its own trouble
                log.exception("Table %s could not go on", self.table.code)
            not_before = self.clock.now() + RETRY_SECONDS
            self.attended = None  # nobody could move either, so the countdowns start afresh
        self._working = None
        self._plan(not_before)

    def _do_a_chore(self, draft: Draft) -> None:
        self._plan()
        action = min(self.schedule.actions, key=lambda action: action.due, default=None)
        if action and action.due <= draft.now:
            action.do(draft)
        if not draft.entries:  # the cut has been seen, or someone's lease has lapsed
            self.announce()

    def _halt(self) -> None:
        self._stopped = True
        # Without these two cycles, the table's memory is free once the registry drops it.
        self._minds.close()
        self.schedule.actions.clear()
        if self._alarm:
            self._alarm.cancel()

    async def stop(self) -> None:
        self._halt()
        await asyncio.gather(*filter(None, [self._working, self._following]))
