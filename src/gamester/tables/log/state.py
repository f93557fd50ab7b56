"""A state is a fold of its log, and of nothing else. No clock, chance or I/O is here."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from gamester.tables.log.entries import EXPIRED, Data, Entry, EntryKind

Caller = TypeVar("Caller")
# By kind of entry: each handler, with its part's place among the parts.
_Handlers = Mapping[str, list[tuple[int, Callable[[Any, Data], None]]]]


@dataclass(slots=True)
class Cursor:
    """Where the fold stands: at the entry that is being applied, or else at the last."""

    position: int = 0
    version: int = 0
    now: float = 0


class Part:
    """One feature's share of a state. Its methods marked `entry` or `follows` write only to it."""

    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor


class State(ABC, Generic[Caller]):
    kinds: Mapping[str, EntryKind]
    rests_after: ClassVar[str | None] = None  # the kind of entry after which a snapshot may be made

    def __init__(self, code: str) -> None:
        self.code = code
        self.cursor = Cursor()
        self.snapshot_at = 0  # the position of its latest snapshot

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "kinds": None, "_handlers": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.set_parts(*self._parts)

    def set_parts(self, *parts: Part) -> None:
        """Each entry goes to them in this order."""
        self._parts = parts
        self.kinds, self._handlers = format_of(*map(type, parts))

    def apply(self, entry: Entry) -> None:
        cursor, parts = self.cursor, self._parts
        cursor.position += 1
        cursor.version += self.kinds[entry.kind].raises_version
        cursor.now = entry.at
        for place, handler in self._handlers[entry.kind]:
            handler(parts[place], entry.data)

    @property
    @abstractmethod
    def token_hashes(self) -> Collection[str]: ...

    @abstractmethod
    def caller_with(self, token_hash: str | None, *, host: bool = False) -> Caller:
        """Whose token this is. Refuses one that is no good, or with `host` not the host's."""

    @abstractmethod
    def viewer_with(self, token_hash: str | None) -> Caller | None:
        """The same for someone who only reads. None is an onlooker, who has no token."""

    @abstractmethod
    def check_may_delete(self, caller: Caller) -> None: ...


@cache
def format_of(*parts: type) -> tuple[Mapping[str, EntryKind], _Handlers]:
    kinds, handlers, followed = {EXPIRED: EntryKind()}, defaultdict(list), []
    for place, part in enumerate(parts):
        for method in vars(part).values():
            for name, kind, is_owner in getattr(method, "declared", ()):
                handlers[name].append((place, method))
                if not is_owner:
                    followed.append((name, kind.optional))
                elif kinds.setdefault(name, kind) is not kind:
                    raise TypeError(f"Two parts declare the entry {name!r}")
    for name, optional in followed:  # a misspelt name is a KeyError
        kinds[name] = kinds[name]._replace(optional={**kinds[name].optional, **optional})
    return kinds, dict(handlers)
