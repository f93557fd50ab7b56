"""A state in memory: one change at a time, stored before anyone is told of it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from gamester.core.errors import Phrase
from gamester.routing import LogKind
from gamester.tables.errors import Refusal, no_such_table
from gamester.tables.log.clock import Clock
from gamester.tables.log.draft import Folded, LogDraft
from gamester.tables.log.entries import EXPIRED, Entry
from gamester.tables.log.store import Store, WriteConflict, unavailable
from gamester.tables.tokens import hashed

Drafted = TypeVar("Drafted", bound=LogDraft[Any])
Listener = Callable[[], object]


class LiveLog(ABC, Generic[Folded, Drafted]):
    kind: ClassVar[LogKind]

    def __init__(self, state: Folded, store: Store, clock: Clock) -> None:
        self.state = state
        self.clock = clock
        self.used_at = clock.now()  # by a person or a program: its own bots do not count
        self.expired = False
        self.store = store
        self._lock = asyncio.Lock()
        self._failed_writes = 0
        self._listeners: dict[Listener, object] = {}  # and the viewer of each
        self._catching_up: asyncio.Task[None] | None = None
        self._known_length = 0  # of the log, as other processes last reported it
        self._stopped = False

    @staticmethod
    @abstractmethod
    def wrong_kind(code: str) -> Phrase:
        """What a route for another kind of log answers."""

    def require_kind(self, kind: LogKind, token: str | None) -> None:
        if kind not in (self.kind, "any"):
            self.viewer_with(token)
            raise Refusal("not_found", self.wrong_kind(self.state.code))

    def viewer_with(self, token: str | None) -> Any:
        return self.state.viewer_with(None if token is None else hashed(token))

    def request(self, token: str | None, *, host: bool = False) -> "Request[Any, Any]":
        token_hash = None if token is None else hashed(token)
        self.note_request(caller := self.state.caller_with(token_hash))
        if host:
            self.state.caller_with(token_hash, host=True)
        return Request(self, caller, token_hash, host)

    def note_request(self, viewer: Any) -> None:
        """For a kind of log that keeps track of who is here."""

    async def change(self, command: Callable[[Drafted], object]) -> None:
        """Draft, commit, apply and notify. The command runs again after a write conflict."""
        failed_before = self._failed_writes
        async with self._lock:
            code, cursor = self.state.code, self.state.cursor
            while not self.expired:
                draft = self._new_draft()
                command(draft)
                if not draft.entries:
                    return
                if self._failed_writes > failed_before:  # or all who queue would time out in turn
                    raise unavailable()
                try:
                    await self.store.append(code, cursor.position, draft.entries)
                except Refusal:
                    self._failed_writes += 1
                    raise
                except WriteConflict:
                    self._take(await self.store.read(code, cursor.position))
                else:
                    self._take(draft.entries, draft)
                    return
            raise no_such_table(code)

    @abstractmethod
    def _new_draft(self) -> Drafted: ...

    def _take(self, entries: Sequence[Entry], draft: Drafted | None = None) -> None:
        if entries and entries[-1].kind == EXPIRED:
            self.expire()
        else:
            self._apply(entries, draft)

    def _apply(self, entries: Sequence[Entry], draft: Drafted | None) -> None:
        """`draft` is where they came from, if from this process."""
        for entry in entries:
            self.state.apply(entry)
        self.notify()

    def notify(self, only: Collection[object] | None = None) -> None:
        for listener, viewer in self._listeners.items():
            if only is None or viewer in only:
                listener()

    @property
    def sockets(self) -> int:
        """On this process."""
        return len(self._listeners)

    @contextmanager
    def listening(self, viewer: Any, listener: Listener) -> Iterator[None]:
        """The listener is called now and when there is something new, and must only note it."""
        self._listeners[listener] = viewer
        try:
            self._count_socket(viewer, 1)
            listener()
            yield
        finally:
            del self._listeners[listener]
            self._count_socket(viewer, -1)

    def _count_socket(self, viewer: Any, more: int) -> None:
        self.used_at = self.clock.now()

    # Other processes' writes

    async def catch_up(self) -> None:
        cursor, after = self.state.cursor, self.state.cursor.position
        if entries := await self.store.read(self.state.code, after):
            async with self._lock:
                if unseen := entries[cursor.position - after :]:
                    self._take(unseen)

    def catch_up_soon(self, length: int) -> None:
        """If the log is said to be longer than we know it."""
        self._known_length = max(self._known_length, length)
        if length > self.state.cursor.position and not self._catching_up and not self._stopped:
            self._catching_up = asyncio.create_task(self._read_to_known_length())

    async def _read_to_known_length(self) -> None:
        try:
            async with self._lock:  # the report may be of our own write
                while self._known_length > (position := self.state.cursor.position):
                    self._known_length = 0
                    self._take(await self.store.read(self.state.code, position))
        except Refusal:  # the length will be reported again
            pass
        finally:
            self._catching_up = None

    # The end

    def expire(self) -> None:
        self.expired = True
        self._halt()
        self.notify()

    def _halt(self) -> None:
        self._stopped = True

    async def stop(self) -> None:
        self._halt()
        if self._catching_up:
            await self._catching_up


AnyLog = LiveLog[Any, Any]
Live = TypeVar("Live", bound=AnyLog)
Caller = TypeVar("Caller")


@dataclass(slots=True)
class Request(Generic[Live, Caller]):
    """The one way in which someone with a token changes a log."""

    live: Live
    caller: Caller
    token_hash: str | None
    as_host: bool = False

    async def change(self, command: Callable[[Any], object]) -> None:
        """The token is checked again under the lock, since it may have ended while waiting."""

        def checked(draft: LogDraft[Any]) -> None:
            draft.state.caller_with(self.token_hash, host=self.as_host)
            command(draft)

        await self.live.change(checked)
