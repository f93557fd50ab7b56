"""Who is connected. This is a fact about the process, so it is not in the log."""

from collections import Counter

from gamester.server.members import Member

Viewer = Member | None  # None is any onlooker


class Presence:
    """Someone is here while they have a socket open, or for a while after a request."""

    def __init__(self, now: float) -> None:
        self.sockets: Counter[Viewer] = Counter()
        self._began = now
        self._arrived: dict[Viewer, float] = {}
        self._until: dict[Viewer, float] = {}

    def is_here(self, viewer: Viewer, now: float) -> bool:
        return viewer in self.sockets or now < self._until.get(viewer, 0)

    def anyone(self, now: float) -> bool:
        return bool(self.sockets) or any(now < until for until in self._until.values())

    def arrived_at(self, viewer: Viewer) -> float:
        return self._arrived[viewer]

    def left_at(self, viewer: Viewer) -> float:
        return self._until.get(viewer, self._began)

    def next_lapse(self, now: float) -> float | None:
        leases = (until for viewer, until in self._until.items() if viewer not in self.sockets)
        return min((until for until in leases if until > now), default=None)

    def heard(self, viewer: Viewer, now: float, lease: float) -> bool:
        """Note a request, and say whether it is an arrival."""
        arriving = not self.is_here(viewer, now)
        if arriving:
            self._arrived[viewer] = now
        self._until[viewer] = now + lease
        return arriving

    def connect(self, viewer: Viewer, now: float) -> None:
        self.heard(viewer, now, 0)
        self.sockets[viewer] += 1

    def disconnect(self, viewer: Viewer, now: float) -> None:
        self.sockets[viewer] -= 1
        if not self.sockets[viewer]:
            del self.sockets[viewer]
            self._until[viewer] = now
