"""The day's deals: one short match that follows from the date, and the expert's try at it.

People compare results across versions, so a date's match must never change.
"""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from gamester.core.match import Match
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.play.outcome import Outcome, outcome_for
from gamester.tables.prepared.preparation import Preparation
from gamester.tables.timing.bot_runner import SeededBot, next_bot

PLAYER_SEAT = 0
OPPONENT = "casual"


class DailyRules(NamedTuple):
    game: str
    reading: str
    players: int
    options: Mapping[str, int]


# About five minutes each.
_ROTATION = (
    DailyRules("manille", "standard", 2, {"deals": 4}),
    DailyRules("one-and-thirty", "willughby", 4, {"deals": 8}),
    DailyRules("speculant", "standard", 3, {"deals": 3}),
    DailyRules("bone-ace", "cotton", 4, {"deals": 8}),
    DailyRules("comet", "english", 4, {"deals": 4}),
    DailyRules("minoru", "chalk", 4, {"deals": 8, "bank_term": 2}),
    DailyRules("hannikin", "willughby", 4, {"deals": 8}),
)


class DailyMatch(NamedTuple):
    day: date

    @property
    def rules(self) -> DailyRules:
        """One game is skipped each week, so that no weekday keeps the same one."""
        number = self.day.toordinal()
        return _ROTATION[(number + number // 7) % len(_ROTATION)]

    @property
    def settings(self) -> MatchSettings:
        game, reading, _, options = self.rules
        return MatchSettings.checked(game, reading, options, party=False)

    def seed(self, use: str) -> int:
        digest = hashlib.sha256(f"gamester/daily/{self.day}/{use}".encode()).digest()
        return int.from_bytes(digest[:6])  # small enough for any reader of JSON

    def preparation(self, note: str) -> Preparation:
        return Preparation(
            dealer=None,
            deals=(),
            note=note,
            shuffle_seed=self.seed("packs"),
            bot_seed=self.seed("bots"),
            allows_help=False,
            locked=True,
            purpose=f"daily {self.day}",
        )

    def new_match(self) -> Match:
        return self.preparation("").new_match(self.settings.setup(self.rules.players))


class ExpertProgress(NamedTuple):
    deals: Sequence[Sequence[tuple[int, str]]]  # each one's moves
    outcome: Outcome | None


def play_expert_deal(daily: DailyMatch, before: ExpertProgress | None) -> ExpertProgress:
    """One more deal with the expert in the player's seat, who speaks first as at a table."""
    match, deals = daily.new_match(), before.deals if before else ()
    for moves in deals:
        match.next_deal()
        for seat, move in moves:
            match.play(seat, move)
    expert, opponent = (SeededBot(name, daily.seed("bots")) for name in ("expert", OPPONENT))
    match.next_deal()
    while to_act := match.to_act:
        seat = PLAYER_SEAT if PLAYER_SEAT in to_act else next_bot(match, to_act)
        bot = expert if seat == PLAYER_SEAT else opponent
        match.play(seat, bot.choose(match.view(seat)))
    played = [(seat, str(move)) for seat, move in match.deal.moves]
    return ExpertProgress([*deals, played], outcome_for(match, PLAYER_SEAT) if match.over else None)
