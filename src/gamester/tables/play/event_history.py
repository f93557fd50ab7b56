"""The deals of a table's last two matches, and which of its events came with which version."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache

from gamester.core.events import Event
from gamester.core.match import Match
from gamester.core.view import View, plain, secrets_seen
from gamester.tables.json_text import to_json
from gamester.tables.roster.members import Member

DEALS_CACHED = 3  # older deals are played again in the rare case that someone asks for them


class DealHistory:
    """One deal. After a take-back it goes on in a new one, whose first events are `kept`."""

    def __init__(self, number: int, match: Match, seats: Sequence[Member], kept: int = 0) -> None:
        self.match_number = number
        self.deal_number = match.deal_number
        self.seats = seats
        self.last_version = 0
        self.public_from = 0  # from this event on, everyone has seen the same
        self._match: Match | None = match
        deal = match.deal
        self._setup, self.opening = deal.setup, deal.opening
        self._packs, self._moves, self._closed = deal.packs, deal.moves, False
        self._kept = kept
        self._closing_events: list[Event] = []
        self._versions = array("I")
        self._lengths = array("I")
        self._public_json: list[str] = []

    def mark(self, version: int) -> None:
        """Note that the events so far had all happened by this version."""
        assert self._match
        self.last_version = version
        self._versions.append(version)
        deal = self._match.deal
        self._lengths.append(len(deal.log))
        self._packs, self._closed = deal.packs, self._match.closed
        self.public_from = deal.secrets[-1][0] + 1 if deal.secrets else 0

    def detach(self) -> None:
        """Keep a copy of the match, which is about to go on to its next deal."""
        self._match = self._match and self._match.copy()

    def end_with_take_back(self, version: int, seat: int, kept: int) -> None:
        """A take-back is one more event, so that no event that was sent is ever withdrawn."""
        assert self._match
        self._closing_events = [Event("taken_back", seat, details=(("kept", kept),))]
        self.detach()
        self._match.deal.log += self._closing_events
        self.mark(version)

    def drop_cache(self) -> None:
        self._match = None
        self._public_json = []

    def events_by(self, version: int) -> int:
        marks = bisect_right(self._versions, version)
        return self._lengths[marks - 1] if marks else self._kept

    def view(self, seat: int | None) -> View:
        assert self._match
        return self._match.view(seat)

    def replay(self) -> Generator[str, None, Match]:
        """Plays a deal that is not cached. An empty text after each move is a place to pause."""
        match = Match.starting_at(self._setup, self.opening, self._packs, None)
        for mover, move in self._moves:
            match.play(mover, move)
            yield ""
        if self._closed:
            match.close()
        return match

    def replay_events_json(self, seat: int | None, first: int) -> Iterator[str]:
        match = yield from self.replay()
        events = match.view(seat).events + self._closing_events
        yield from map(_event_json, events[first:])

    def events_json(self, seat: int | None, first: int) -> list[str]:
        """This seat's events, from the `first` on. Each public one is written once."""
        assert self._match
        deal, public = self._match.deal, self._public_json
        if len(public) < len(deal.log):
            public += map(_event_json, deal.log[len(public) :])
        texts = public[first:]
        if first < self.public_from:
            for index, event in secrets_seen(deal, seat):
                if index >= first:
                    texts[index - first] = _event_json(event)
        return texts


def _event_json(event: Event) -> str:
    # Details may be unhashable, and seen cards seldom come twice.
    if event.details or (event.cards and event.cards[0] is not None):
        return to_json(plain(event))
    return _common_event_json(event)


@lru_cache(4096)
def _common_event_json(event: Event) -> str:
    return to_json(plain(event))


class EventHistory:
    current: DealHistory

    def __init__(self) -> None:
        self.deals: list[DealHistory] = []
        self.cached_after = 0  # the version of the last event that is not cached
        self.forgotten_until = 0  # the version of the last that is only in the log

    def __getstate__(self) -> dict[str, object]:
        """A snapshot is of a lobby, and leaves every deal to the log."""
        last = self.deals[-1].last_version if self.deals else self.forgotten_until
        return {"deals": [], "cached_after": last, "forgotten_until": last}

    def forget_before(self, match_number: int) -> None:
        if count := bisect_left(self.deals, match_number, key=lambda deal: deal.match_number):
            self.forgotten_until = self.deals[count - 1].last_version
            self.cached_after = max(self.cached_after, self.forgotten_until)
            del self.deals[:count]

    def add(self, deal: DealHistory) -> None:
        self.current = deal
        self.deals.append(deal)
        if len(self.deals) > DEALS_CACHED:
            dropped = self.deals[-DEALS_CACHED - 1]
            dropped.drop_cache()
            self.cached_after = dropped.last_version

    def after(self, version: int) -> list[tuple[DealHistory, int]]:
        """Each cached deal that has changed since this version, and its first new event."""
        changed = []
        for deal in reversed(self.deals[-DEALS_CACHED:]):
            if deal.last_version <= version:
                break
            changed.append((deal, deal.events_by(version)))
        return changed[::-1]
