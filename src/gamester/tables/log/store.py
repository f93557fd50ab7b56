"""What tables need from wherever their logs are kept."""

from collections.abc import Sequence
from typing import Protocol

from gamester.core.errors import Phrase
from gamester.tables.errors import Refusal
from gamester.tables.log.entries import Entry


class WriteConflict(Exception):
    """Another writer has appended to this log first."""


class Store(Protocol):
    """A store that fails raises `unavailable()`."""

    shared: bool  # whether others may append to the same logs

    async def append(self, code: str, after: int, entries: Sequence[Entry]) -> None:
        """Store all of them durably, straight after position `after`, or none of them."""

    async def read(self, code: str, after: int = 0, most: int | None = None) -> list[Entry]:
        """A store may give more than `most`, but fewer only at the log's end."""

    async def length(self, code: str) -> int:
        """Asked only of a shared store."""


def unavailable() -> Refusal:
    problem = Phrase("The server cannot reach its database. Nothing has changed; try again.")
    return Refusal("unavailable", problem)
