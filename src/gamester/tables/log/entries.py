"""A log's entries, and how a part of the state declares those that it owns.

Kinds and fields are in users' databases. Add a kind or an optional field if need be, but never
rename one, remove one or change its meaning. README.md lists them all.
"""

from collections.abc import Callable, Mapping
from types import UnionType
from typing import Any, NamedTuple, TypeVar

Data = Mapping[str, Any]
Fields = Mapping[str, type | UnionType]
Handler = TypeVar("Handler", bound=Callable[[Any, Data], None])
_NONE: Fields = {}

EXPIRED = "expired"  # always the last: the log is deleted, and is never folded


class Entry(NamedTuple):
    kind: str
    at: float  # seconds since 1970
    data: dict[str, Any]  # stored as a JSON object


class EntryKind(NamedTuple):
    required: Fields = {}
    optional: Fields = {}
    # False where a new version would make moves stale, or show who has given a standing order.
    raises_version: bool = True
    private: bool = False  # only its own `member` is told
    is_open: bool = False  # it may have more fields, which its command checks

    def check(self, name: str, data: Data) -> None:
        """Raises rather than let anything that the format lacks into a database."""
        for field, value in data.items():
            wanted = self.required.get(field) or self.optional.get(field)
            if not (isinstance(value, wanted) if wanted else self.is_open):
                raise TypeError(f"A {name!r} entry cannot hold this {field!r}")
        if not data.keys() >= self.required.keys():
            raise TypeError(f"A {name!r} entry lacks a field")


class Declared(NamedTuple):
    name: str
    kind: EntryKind
    is_owner: bool


def entry(
    name: str, required: Fields = _NONE, optional: Fields = _NONE, **flags: bool
) -> Callable[[Handler], Handler]:
    """Declares a kind of entry, which this method of a `Part` folds."""
    return _marking(Declared(name, EntryKind(required, optional, **flags), is_owner=True))


def follows(name: str, optional: Fields = _NONE) -> Callable[[Handler], Handler]:
    """The method is given another part's entries too, to which it may add optional fields."""
    return _marking(Declared(name, EntryKind({}, optional), is_owner=False))


def _marking(declared: Declared) -> Callable[[Handler], Handler]:
    def mark(handler: Handler) -> Handler:
        vars(handler).setdefault("declared", []).append(declared)
        return handler

    return mark
