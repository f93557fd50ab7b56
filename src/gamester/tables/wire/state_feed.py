"""What a program is sent: the state, with every event since the version that it names."""

from collections.abc import AsyncIterator, Iterator
from itertools import chain

from gamester.tables.live_table import LiveTable
from gamester.tables.play.event_history import DealHistory
from gamester.tables.play.past_matches import old_deals
from gamester.tables.roster.members import Viewer
from gamester.tables.wire.state_json import with_commas
from gamester.words import Words

MOST_EVENTS_IN_A_MESSAGE = 2000  # about 200 KB, and then to the end of the deal


def streamed_state(live: LiveTable, viewer: Viewer, since: int) -> AsyncIterator[str]:
    """This version's state, for a `since` so old that its events are written a deal at a time."""
    head, cached = live.state_json.ends(viewer, since)
    until = live.table.play.history.cached_after

    async def texts() -> AsyncIterator[str]:
        yield head
        comma = ""
        async for deal in old_deals(live, since, lambda: until):
            pieces = with_commas(live.state_json.replayed_events(viewer, [deal]))
            if text := "".join(await live.turns.collect(pieces)):
                yield comma + text
                comma = ","
        yield (cached and comma + cached) + "]}"

    return texts()


class StateFeed:
    """A socket's. Read late, it skips versions but never events: it catches up in parts."""

    def __init__(self, live: LiveTable, viewer: Viewer, since: int | None) -> None:
        self.live = live
        self.viewer = viewer
        self._since = since
        self._fresh = True  # nothing has been sent that the reader can build on
        self._old_deals: AsyncIterator[tuple[DealHistory, int]] | None = None

    @property
    def is_behind(self) -> bool:
        return self._since != self.live.table.cursor.version

    def restart(self) -> None:
        self._since, self._fresh = None, True

    def next_text(self, words: Words) -> str | AsyncIterator[str] | None:
        live, since, version = self.live, self._since, self.live.table.cursor.version
        if since is not None and live.state_json.is_long(since):
            return self._next_part(since)
        if since == version and not self._fresh:
            return None
        self._since, self._fresh, self._old_deals = version, False, None
        return live.state_json.text(self.viewer, since)

    async def _next_part(self, since: int) -> AsyncIterator[str]:
        live, history, state_json = self.live, self.live.table.play.history, self.live.state_json
        self._old_deals = self._old_deals or old_deals(live, since, lambda: history.cached_after)
        part, events = [], 0
        pieces: Iterator[str]
        async for deal, first in self._old_deals:
            part.append((deal, first))
            events += deal.events_by(deal.last_version) - first
            if events >= MOST_EVENTS_IN_A_MESSAGE:
                self._since, pieces = deal.last_version, state_json.past_pieces(self.viewer, part)
                break
        else:
            head, cached = state_json.ends(self.viewer, since)
            self._since, self._fresh, self._old_deals = live.table.cursor.version, False, None
            older = state_json.replayed_events(self.viewer, part)
            pieces = chain([head], with_commas(chain(older, [cached])), ["]}"])
        async for text in live.turns.texts(pieces):
            yield text
