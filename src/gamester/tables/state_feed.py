"""What one socket is sent: the state, now and after each new version."""

from collections.abc import Iterator

from gamester.tables.commands.scoring import refuse_pad
from gamester.tables.live_table import LiveTable
from gamester.tables.presence import Viewer


class StateFeed:
    """A feed that is read late skips versions, but never events. It catches up in parts."""

    shows_pads = False

    def __init__(self, live: LiveTable, viewer: Viewer, since: int | None) -> None:
        if not self.shows_pads:
            refuse_pad(live.table)
        self.live = live
        self.viewer = viewer
        self._since = since
        self._fresh = True  # nothing has been sent that the reader can build on

    @property
    def is_behind(self) -> bool:
        """Whether there is more to send, although the table may not change again."""
        return self._since != self.live.table.version

    def next_message(self) -> str | None:
        text = self.next_text()
        return text if text is None or isinstance(text, str) else "".join(text)

    def next_text(self) -> str | Iterator[str] | None:
        """The next message; or its pieces, if it is too long to write in one step."""
        live, since = self.live, self._since
        if since == live.table.version and not self._fresh:
            return None
        self._since, self._fresh = live.table.version, False
        if since is not None and live.state_json.is_long(since):
            if part := live.table.history.first_part_after(since):
                self._since = part[-1][0].last_version
                return live.state_json.past_pieces(self.viewer, part)
            return live.state_json.pieces(self.viewer, since)
        return live.state_json.text(self.viewer, since)
