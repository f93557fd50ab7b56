"""Who is connected, to this process or to another. It changes too often to be in the log."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from gamester.tables.members import Member

Viewer = Member | None  # None is any onlooker


class Visit(NamedTuple):
    """What one process tells the others about a viewer."""

    sockets: int = 0
    until: float = 0  # the end of the lease from their last request


_ABSENT = Visit()


class Presence:
    """Someone is here while they have a socket open, or for a while after a request.

    People who share a device come and go together.
    """

    def __init__(self, now: float) -> None:
        self.sockets: Counter[Viewer] = Counter()  # on every process
        self.local: dict[Viewer, Visit] = {}
        self.unpublished = False  # whether `local` has changed since the other processes were told
        self._remote: Mapping[Viewer, Visit] = {}
        self.began = now
        self._arrived: dict[Viewer, float] = {}
        self._until: dict[Viewer, float] = {}

    def is_here(self, viewer: Viewer, now: float) -> bool:
        if viewer and viewer.device:
            return any(self._is_connected(each, now) for each in viewer.device)
        return self._is_connected(viewer, now)

    def _is_connected(self, viewer: Viewer, now: float) -> bool:
        return viewer in self.sockets or now < self._until.get(viewer, 0)

    def anyone(self, now: float) -> bool:
        return bool(self.sockets) or any(now < until for until in self._until.values())

    def arrived_at(self, viewer: Viewer) -> float:
        if viewer and viewer.device:
            return max(self._arrived.get(each, 0) for each in viewer.device)
        return self._arrived[viewer]

    def left_at(self, viewer: Viewer) -> float:
        if viewer and viewer.device:
            return max(self._until.get(each, self.began) for each in viewer.device)
        return self._until.get(viewer, self.began)

    def last_seen(self, member: Member) -> float:
        """Of someone who is away. 0 if they have not been here since the table was loaded."""
        return max(self._until.get(each, 0) for each in member.device or [member])

    def next_lease_end(self, now: float) -> float | None:
        leases = (until for viewer, until in self._until.items() if viewer not in self.sockets)
        return min((until for until in leases if until > now), default=None)

    def note_request(self, viewer: Viewer, now: float, lease: float) -> bool:
        """Note a request, and say whether it is an arrival."""
        sockets, until = self.local.get(viewer, _ABSENT)
        if not sockets and until < now + lease * 0.75:  # so that not every request is told
            self._set_local(viewer, Visit(0, now + lease))
        return self._extend(viewer, now, now + lease)

    def connect(self, viewer: Viewer, now: float) -> None:
        self._set_local(viewer, Visit(self.local.get(viewer, _ABSENT).sockets + 1))
        self._count_sockets(viewer, 1, now)

    def disconnect(self, viewer: Viewer, now: float) -> None:
        self._set_local(viewer, Visit(self.local[viewer].sockets - 1))
        self._count_sockets(viewer, -1, now)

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
