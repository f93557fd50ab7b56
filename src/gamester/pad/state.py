"""A score pad's state. Its log holds each deal's outcome, and never its amounts."""

from collections.abc import Collection, Sequence

from gamester.catalogue import find_game
from gamester.core.errors import Phrase
from gamester.core.game import Game
from gamester.core.setup import make_setup
from gamester.pad.entered import EnteredDeal, Lineup
from gamester.pad.keeper import Keeper
from gamester.pad.score_pad import ScorePad
from gamester.pad.settling import Settling
from gamester.tables.errors import Refusal
from gamester.tables.log.draft import LogDraft
from gamester.tables.log.entries import Data, Entry, entry
from gamester.tables.log.state import Part, State
from gamester.tables.play.match_settings import RULES_FIELDS, MatchSettings

_LINEUP = {"reading": str, "changes": dict, "options": dict, "people": list, "dealer": int}


class Scores(Part):
    _first_rules: MatchSettings
    pad: ScorePad

    @entry("rules", RULES_FIELDS)
    def _set_rules(self, data: Data) -> None:
        self._first_rules = MatchSettings.from_log(data)

    @entry("pad", {"players": list, "dealer": int, "options": dict})
    def _set_up(self, data: Data) -> None:
        """The first makes the log a pad's. With a later one, 1.1.0 changed its names or rules."""
        rules = self._first_rules
        setup = make_setup(rules.game, data["players"], rules.reading, data["options"])
        if hasattr(self, "pad"):
            self.pad.set_up(setup, data["dealer"], rules.changes)
        else:
            self.pad = ScorePad(setup, data["dealer"], rules.changes)

    @entry("pad_person", {"person": int, "name": str})
    def _set_name(self, data: Data) -> None:
        self.pad.set_name(data["person"], data["name"])

    @entry("pad_present", {"people": list})
    def _set_present(self, data: Data) -> None:
        self.pad.present = data["people"]

    @entry("pad_lineup", {"game": str, **_LINEUP, "new_match": bool})
    def _line_up(self, data: Data) -> None:
        lineup = _lineup(find_game(data["game"]), data)
        self.pad.line_up(lineup._replace(new_match=data["new_match"]))

    @entry("pad_lineup_from", {"deal": str, **_LINEUP})
    def _line_up_from(self, data: Data) -> None:
        place = self.pad.place_of(data["deal"])
        assert place
        self.pad.line_up_from(place, _lineup(self.pad.lineup_at(place).setup.game, data))

    @entry("pad_length", {"option": str, "value": int})
    def _set_length(self, data: Data) -> None:
        self.pad.set_length(data["option"], data["value"])

    @entry("pad_next_dealer", {"dealer": int})
    def _set_next_dealer(self, data: Data) -> None:
        self.pad.next_dealer = data["dealer"]

    @entry(
        "pad_deal",
        {"id": str, "outcome": dict},
        {"dealer": int, "annulled": bool, "before": str, "after": str},
    )
    def _enter(self, data: Data) -> None:
        """Adds a deal, or replaces the one with that id. Its family's `pad.py` has the keys."""
        dealer, annulled = data.get("dealer"), data.get("annulled", False)
        deal = EnteredDeal(data["id"], data["outcome"], self.cursor.now, dealer, annulled)
        self.pad.enter(deal, data.get("before"), data.get("after"))

    @entry("pad_dealers", {"dealers": dict})
    def _set_dealers(self, data: Data) -> None:
        for deal_id, dealer in data["dealers"].items():
            self.pad.set_dealer(deal_id, dealer)

    @entry("pad_removed", {"id": str, "removed": bool})
    def _set_removed(self, data: Data) -> None:
        self.pad.set_removed(data["id"], data["removed"])


def _lineup(game: type[Game], data: Data) -> Lineup:
    setup = make_setup(game, len(data["people"]), data["reading"], data["options"])
    return Lineup(setup, data["changes"], tuple(data["people"]), data["dealer"])


class PadState(State[Keeper]):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.keeper, self.scores = Keeper(self.cursor), Scores(self.cursor)
        self.settling = Settling(self.cursor)
        self.set_parts(self.keeper, self.scores, self.settling)

    def pad_after(self, entries: Sequence[Entry]) -> ScorePad:
        """The pad as these entries would leave it."""
        trial = PadState(self.code)
        trial.scores.pad = self.scores.pad.copy()
        for each in entries:
            trial.apply(each)
        return trial.scores.pad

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
