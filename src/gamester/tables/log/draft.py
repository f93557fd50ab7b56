"""Log entries that are not yet stored."""

from typing import Any, Generic, TypeVar

from gamester.tables.log.entries import Entry
from gamester.tables.log.state import State

Folded = TypeVar("Folded", bound=State[Any])


class LogDraft(Generic[Folded]):
    """`state` stays as it was: it shows none of what has been added here."""

    __slots__ = ("entries", "now", "state")

    def __init__(self, state: Folded, now: float) -> None:
        self.state, self.now = state, now
        self.entries: list[Entry] = []

    def add(self, kind: str, /, **data: Any) -> None:
        self.state.kinds[kind].check(kind, data)
        self.entries.append(Entry(kind, self.now, data))


def given(**fields: object) -> dict[str, Any]:
    """For an entry's optional fields, of which a request may leave out any."""
    return {name: value for name, value in fields.items() if value is not None}
