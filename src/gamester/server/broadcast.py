"""Sending to many sockets from one task, without letting a slow reader delay the rest.

All the messages of a commit are written first and sent afterwards. That takes a fifth less CPU than
a task for each socket, between whose system calls the processor's caches go cold.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from time import perf_counter

from starlette.types import Message, Send

from gamester.tables.fairness import CLIENT, LoopTurns

MOST_SECONDS_WRITING = 0.01  # at once, after which the rest wait for their clients' turns
MOST_CHARACTERS = 1_000_000  # in one batch, since a long text is slower to send than to join
Batch = deque[tuple["Outbox", list[Message]]]


class Broadcaster:
    def __init__(self, turns: LoopTurns) -> None:
        self._turns = turns
        self._due: deque[Outbox] = deque()
        self._backlogs: dict[tuple[str, str], deque[Outbox]] = {}  # by client and table
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, outbox: "Outbox") -> None:
        if outbox.group in self._backlogs:
            self._backlogs[outbox.group].append(outbox)
            return
        if not self._due:
            self._start(self._write_and_send())
        self._due.append(outbox)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _write_and_send(self) -> None:
        batch = _write(self._due, perf_counter() + MOST_SECONDS_WRITING)
        while self._due:
            outbox = self._due.popleft()
            if outbox.group not in self._backlogs:
                self._backlogs[outbox.group] = deque()
                self._start(self._clear_backlog(outbox.group))
            self.add(outbox)
        await self._send(batch)

    async def _clear_backlog(self, group: tuple[str, str]) -> None:
        CLIENT.set(group[0])
        while backlog := self._backlogs[group]:
            async with self._turns.step() as deadline:
                self._start(self._send(_write(backlog, deadline)))
        del self._backlogs[group]

    async def _send(self, batch: Batch) -> None:
        def hand_over() -> None:
            if batch:
                self._start(self._send(batch))

        # The loop gets to this only when we have finished, or are waiting for a slow reader.
        asyncio.get_running_loop().call_soon(hand_over)
        while batch:
            outbox, messages = batch.popleft()
            await outbox.deliver(messages)


def _write(due: deque["Outbox"], deadline: float) -> Batch:
    """The messages of the first of these, and of as many more as one step has room for."""
    batch: Batch = deque()
    characters = 0
    while due:
        outbox = due.popleft()
        batch.append((outbox, messages := outbox.take()))
        for message in messages:
            characters += len(message.get("text", ""))
        if characters > MOST_CHARACTERS or perf_counter() >= deadline:
            break
    return batch


class Outbox:
    """What one socket has yet to be sent. While its reader is slow, nothing more is written."""

    def __init__(
        self, broadcaster: Broadcaster, table: str, send: Send, write: Callable[[], list[Message]]
    ) -> None:
        """`write` gives the messages that bring the reader up to date, and must not raise.

        One that is slow to write is `{"later": f}`, where `await f()` gives the real message.
        """
        self.group = CLIENT.get(), table
        self._broadcaster, self._send, self._write = broadcaster, send, write
        self._replies: list[Message] = []
        self._changed = self._queued = self._sending = self.closed = False

    def notify(self) -> None:
        self._changed = True
        self._queue()

    def _queue(self) -> None:
        if not (self._queued or self._sending):
            self._queued = True
            self._broadcaster.add(self)

    async def reply(self, message: Message) -> None:
        """A client that does not read is made to wait, so its replies cannot pile up."""
        self._replies.append(message)
        if self._sending:
            await self.flush_replies()
        else:
            self._queue()

    async def flush_replies(self, *more: Message) -> None:
        messages, self._replies = [*self._replies, *more], []
        await self.deliver(messages, ends_turn=False)

    def close(self) -> None:
        self.closed = True

    def take(self) -> list[Message]:
        messages = self._write() if self._changed and not self.closed else []
        self._changed, self._queued, self._sending = False, False, True
        if self._replies:
            messages += self._replies
            self._replies = []
        return messages

    async def deliver(self, messages: list[Message], *, ends_turn: bool = True) -> None:
        try:
            for message in messages:
                await self._send(await message["later"]() if "later" in message else message)
        except (OSError, RuntimeError):  # the client has gone, or uvicorn has closed the socket
            self.closed = True
        if ends_turn:
            self._sending = False
            if self._changed:
                self._queue()
