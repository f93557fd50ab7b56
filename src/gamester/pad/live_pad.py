"""A score pad in memory, and what its pages are sent."""

from collections.abc import Callable

from gamester.core.errors import Phrase
from gamester.pad.display import pad_json
from gamester.pad.keeper import Keeper
from gamester.pad.state import PadDraft, PadState
from gamester.routing import Json
from gamester.tables.json_text import to_json
from gamester.tables.log.live_log import LiveLog
from gamester.words import Words


class LivePad(LiveLog[PadState, PadDraft]):
    kind = "pad"

    @staticmethod
    def wrong_kind(code: str) -> Phrase:
        return Phrase("“{code}” is a score pad, not a table. Open it in a browser.", code=code)

    def _new_draft(self) -> PadDraft:
        return PadDraft(self.state, self.clock.now())


def pad_state_json(live: LivePad, viewer: Keeper | None, words: Words) -> Json:
    pad, settling = live.state.scores.pad, live.state.settling
    return {
        "version": live.state.cursor.version,
        "host": bool(viewer),
        "chip_value": settling.chip_value,
        "settling": settling.to_json(pad, live.clock.now(), words),
        **pad_json(pad, words),
    }


class PadFeed:
    """Each message has the whole pad."""

    is_behind = False

    def __init__(
        self, live: LivePad, viewer: Keeper | None, invitation: Callable[[], Json]
    ) -> None:
        self._live, self._viewer, self._invitation = live, viewer, invitation

    def next_text(self, words: Words) -> str:
        room = {"code": self._live.state.code, "invite": self._invitation()}
        pad = pad_state_json(self._live, self._viewer, words)
        return to_json({"pad": pad, "fresh": True, "room": room})

    def restart(self) -> None: ...
