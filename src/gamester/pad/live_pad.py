"""A score pad in memory, and what its pages are sent."""

from collections.abc import Callable

from gamester.core.errors import Phrase
from gamester.core.view import plain
from gamester.pad.display import pad_json
from gamester.pad.state import Keeper, PadDraft, PadState
from gamester.routing import Json
from gamester.scene.chip_value import read_chip_value
from gamester.scene.settlement import settlement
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


def pad_state_json(state: PadState, viewer: Keeper | None, words: Words) -> Json:
    pad, rules = state.scores.pad, state.scores.rules
    deal, value = pad.match.deal, read_chip_value(pad.chip_value)
    settled = settlement(pad.setup.players, deal.balances, deal.paid_in, value, words)
    return {
        "version": state.cursor.version,
        "host": bool(viewer),
        "game": rules.game.name,
        "reading": rules.reading,
        "changes": plain(rules.changes),
        "chip_value": pad.chip_value,
        "settlement": plain(settled),
        **pad_json(pad, words),
    }


class PadFeed:
    """Each message has the whole pad."""

    is_behind = False

    def __init__(
        self, live: LivePad, viewer: Keeper | None, invitation: Callable[[], Json]
    ) -> None:
        self._state, self._viewer, self._invitation = live.state, viewer, invitation

    def next_text(self, words: Words) -> str:
        room = {"code": self._state.code, "invite": self._invitation()}
        pad = pad_state_json(self._state, self._viewer, words)
        return to_json({"pad": pad, "fresh": True, "room": room})

    def restart(self) -> None: ...
