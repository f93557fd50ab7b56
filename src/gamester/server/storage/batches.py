"""Work for a thread, done in batches: whatever is asked during one batch makes up the next."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Question = TypeVar("Question")
Answer = TypeVar("Answer")
GATHERING = 0.008  # seconds. When questions come together, more are likely to be on their way.


class Batches(Generic[Question, Answer]):
    def __init__(self, name: str, work: Callable[[list[Question]], Sequence[Answer]]) -> None:
        """`work` gives an answer for each question. What it raises is raised for them all."""
        self._work = work
        self._thread = ThreadPoolExecutor(1, name)
        self._queue: list[tuple[Question, asyncio.Future[Answer]]] = []
        self._running: asyncio.Task[None] | None = None

    def ask(self, question: Question) -> asyncio.Future[Answer]:
        answer = asyncio.get_running_loop().create_future()
        self._queue.append((question, answer))
        self._running = self._running or asyncio.create_task(self._run())
        return answer

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        batch: list[tuple[Question, asyncio.Future[Answer]]] = []
        while self._queue:
            if max(len(batch), len(self._queue)) > 1:
                await asyncio.sleep(GATHERING)
            batch, self._queue = self._queue, []
            questions = [question for question, _ in batch]
            try:
                answers = await loop.run_in_executor(self._thread, self._work, questions)
            except Exception as error:
                for _, waiting in batch:
                    if not waiting.cancelled():
                        waiting.set_exception(error)
            else:
                for (_, waiting), answer in zip(batch, answers, strict=True):
                    if not waiting.cancelled():
                        waiting.set_result(answer)
        self._running = None

    async def close(self) -> None:
        if self._running:
            await self._running
        self._thread.shutdown()
