"""What one socket is sent: the state, now and after each new version."""

from collections.abc import Iterator

from gamester.tables.live_table import LiveTable
from gamester.tables.roster.members import Viewer
from gamester.words import Words


class StateFeed:
    """A feed that is read late skips versions, but never events. It catches up in parts."""

    def __init__(self, live: LiveTable, viewer: Viewer, since: int | None) -> None:
        self.live = live
        self.viewer = viewer
        self._since = since
        self._fresh = True  # nothing has been sent that the reader can build on

    @property
    def is_behind(self) -> bool:
        return self._since != self.live.table.cursor.version

    def restart(self) -> None:
        self._since, self._fresh = None, True

    def next_text(self, words: Words) -> str | Iterator[str] | None:
        live, since, version = self.live, self._since, self.live.table.cursor.version
        if since == version and not self._fresh:
            return None
        self._since, self._fresh = version, False
        if since is not None and live.state_json.is_long(since):
            if part := live.table.play.history.first_part_after(since):
                self._since = part[-1][0].last_version
                return live.state_json.past_pieces(self.viewer, part)
            return live.state_json.pieces(self.viewer, since)
        return live.state_json.text(self.viewer, since)
