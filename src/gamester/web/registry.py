"""The two kinds of log that pages are about, tables and score pads, and what each is sent."""

from collections.abc import Callable, Sequence
from typing import Any

from gamester.pad.live_pad import LivePad, PadFeed
from gamester.pad.state import PadState
from gamester.routing import Json
from gamester.tables.hints.search import Hints
from gamester.tables.live_table import LiveTable
from gamester.tables.log.clock import Clock
from gamester.tables.log.entries import Entry
from gamester.tables.log.live_log import AnyLog
from gamester.tables.log.registry import Registry
from gamester.tables.log.state import State
from gamester.tables.log.store import Store
from gamester.tables.table import Table
from gamester.tables.timing.bot_runner import BotRunner
from gamester.tables.tokens import SHORTEST_CODE
from gamester.tables.wire.page_feed import PageFeed
from gamester.tables.wire.session import Feed, Hello


class TableRegistry(Registry):
    def __init__(
        self, store: Store, clock: Clock, bot_runner: BotRunner, code_length: int = SHORTEST_CODE
    ) -> None:
        super().__init__(store, clock, code_length)
        self._bot_runner, self._hints = bot_runner, Hints(bot_runner)

    def new_state(self, code: str, first_entries: Sequence[Entry]) -> State[Any]:
        """A table's log begins with its rules, and a pad's with its keeper."""
        return Table(code) if first_entries[0].kind == "rules" else PadState(code)

    def new_live(self, state: State[Any]) -> AnyLog:
        if isinstance(state, Table):
            return LiveTable(state, self, self._bot_runner, self._hints)
        assert isinstance(state, PadState)
        return LivePad(state, self.store, self.clock)


def page_feed(hello: Hello, invitation: Callable[[AnyLog], Json]) -> Feed:
    """`invitation` says how guests can reach a table or a pad, which only a server knows."""
    live, viewer, since = hello
    if isinstance(live, LiveTable):
        return PageFeed(live, viewer, since, lambda: invitation(live))
    assert isinstance(live, LivePad)
    return PadFeed(live, viewer, lambda: invitation(live))
