"""Who is connected, to this process or to another. It changes too often to be in the log."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from gamester.tables.roster.members import Member, Viewer


class Visit(NamedTuple):
    """What one process tells the others about a viewer."""

    sockets: int = 0
    until: float = 0  # the end of the lease from their last request


_ABSENT = Visit()


class Presence:
    """Someone is here while they have a socket open, or for a while after a request."""

    def __init__(self, now: float, companions: Callable[[Member], Sequence[Member]]) -> None:
        """A member's `companions` come and go with them."""
        self._companions = companions
        self.sockets: Counter[Viewer] = Counter()  # on every process
        self.local: dict[Viewer, Visit] = {}
        self.unpublished = False  # whether `local` has changed since the other processes were told
        self._remote: Mapping[Viewer, Visit] = {}
        self.began = now
        self._arrived: dict[Viewer, float] = {}
        self._until: dict[Viewer, float] = {}

    def is_here(self, viewer: Viewer, now: float) -> bool:
        for each in self._companions(viewer) if viewer else (None,):
            if each in self.sockets or now < self._until.get(each, 0):
                return True
        return False

    def anyone(self, now: float) -> bool:
        return bool(self.sockets) or any(now < until for until in self._until.values())

    def arrived_at(self, member: Member) -> float:
        return max(self._arrived.get(each, 0) for each in self._companions(member))

    def left_at(self, member: Member) -> float:
        return max(self._until.get(each, self.began) for each in self._companions(member))

    def last_seen(self, member: Member) -> float:
        """Of someone who is away. 0 if they have not been here since the table was loaded."""
        return max(self._until.get(each, 0) for each in self._companions(member))

    def next_lease_end(self, now: float) -> float | None:
        leases = (until for viewer, until in self._until.items() if viewer not in self.sockets)
        return min((until for until in leases if until > now), default=None)

    def note_request(self, viewer: Viewer, now: float, lease: float) -> bool:
        """Note a request, and say whether it is an arrival."""
        sockets, until = self.local.get(viewer, _ABSENT)
        if not sockets and until < now + lease * 0.75:  # so that not every request is told
            self._set_local(viewer, Visit(0, now + lease))
        return self._extend(viewer, now, now + lease)

    def count_local_socket(self, viewer: Viewer, more: int, now: float) -> None:
        self._set_local(viewer, Visit(self.local.get(viewer, _ABSENT).sockets + more))
        self._count_sockets(viewer, more, now)

    def set_remote(self, remote: Mapping[Viewer, Visit], now: float) -> bool:
        """Record who is connected to other processes, and say whether that has changed."""
        before, self._remote = self._remote, remote
        for viewer in before.keys() | remote.keys():
            old, new = before.get(viewer, _ABSENT), remote.get(viewer, _ABSENT)
            if new.sockets != old.sockets:
                self._count_sockets(viewer, new.sockets - old.sockets, now)
            if new.until != old.until and new.until > max(now, self._until.get(viewer, 0)):
                self._extend(viewer, now, new.until)
        return remote != before

    def _set_local(self, viewer: Viewer, visit: Visit) -> None:
        self.local[viewer], self.unpublished = visit, True

    def _extend(self, viewer: Viewer, now: float, until: float) -> bool:
        arriving = not self.is_here(viewer, now)
        if arriving:
            self._arrived[viewer] = now
        self._until[viewer] = until
        return arriving

    def _count_sockets(self, viewer: Viewer, more: int, now: float) -> None:
        self._extend(viewer, now, now)
        self.sockets[viewer] += more
        if not self.sockets[viewer]:
            del self.sockets[viewer]
