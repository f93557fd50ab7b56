"""A score pad's state. Its log holds each deal's outcome, and never its amounts."""

from collections.abc import Collection

from gamester.core.errors import Phrase
from gamester.core.setup import make_setup
from gamester.pad.score_pad import ScorePad
from gamester.tables.errors import Refusal
from gamester.tables.log.draft import LogDraft
from gamester.tables.log.entries import Data, entry
from gamester.tables.log.state import Part, State
from gamester.tables.play.match_settings import RULES_FIELDS, MatchSettings


class Keeper(Part):
    """The one device that may change the pad."""

    token_hash = ""

    @entry("joined", {"name": str | None, "bot": str | None, "token": str})
    def _set_token(self, data: Data) -> None:
        self.token_hash = data["token"]

    @entry("host", {"member": int})
    def _count_a_version(self, _: Data) -> None:
        """It says nothing that "joined" does not."""


class Scores(Part):
    rules: MatchSettings
    pad: ScorePad

    @entry("rules", RULES_FIELDS)
    def _set_rules(self, data: Data) -> None:
        self.rules = MatchSettings.from_log(data)

    @entry("pad", {"players": list, "dealer": int, "options": dict})
    def _set_up(self, data: Data) -> None:
        """The first makes the log a pad's. A later one changes its names or rules."""
        setup = make_setup(self.rules.game, data["players"], self.rules.reading, data["options"])
        if hasattr(self, "pad"):
            self.pad.set_up(setup, data["dealer"])
        else:
            self.pad = ScorePad(setup, data["dealer"])

    @entry("pad_deal", {"id": str, "outcome": dict})
    def _enter(self, data: Data) -> None:
        """Adds a deal, or replaces the one with that id. Its family's `pad.py` has the keys."""
        self.pad.enter(data["id"], data["outcome"])

    @entry("pad_removed", {"id": str, "removed": bool})
    def _set_removed(self, data: Data) -> None:
        self.pad.set_removed(data["id"], data["removed"])

    @entry("pad_chip_value", {"value": str})
    def _set_chip_value(self, data: Data) -> None:
        self.pad.chip_value = data["value"]


class PadState(State[Keeper]):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.keeper, self.scores = Keeper(self.cursor), Scores(self.cursor)
        self.set_parts(self.keeper, self.scores)

    @property
    def token_hashes(self) -> Collection[str]:
        return (self.keeper.token_hash,)

    def viewer_with(self, token_hash: str | None) -> Keeper | None:
        return self.caller_with(token_hash) if token_hash else None

    def caller_with(self, token_hash: str | None, *, host: bool = False) -> Keeper:
        if token_hash != self.keeper.token_hash:
            raise Refusal("bad_token", Phrase("This needs the token of someone at this table."))
        return self.keeper

    def check_may_delete(self, caller: Keeper) -> None:
        """Its keeper may."""


PadDraft = LogDraft[PadState]
