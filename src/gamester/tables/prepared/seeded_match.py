"""A short match whose cards and bots follow from its purpose, and the expert's try at it.

People compare results across releases, so nothing here may change a match.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamester.core.match import Match
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.play.outcome import Outcome, outcome_for, scores_by_deal
from gamester.tables.prepared.preparation import Preparation
from gamester.tables.timing.bot_runner import SeededBot, next_bot

PLAYER_SEAT = 0
OPPONENT = "casual"


class ShortRules(NamedTuple):
    game: str
    reading: str
    players: int
    options: Mapping[str, int]


# About five minutes each. A date and a challenge's link both choose by place in this list.
SHORT_RULES = (
    ShortRules("manille", "standard", 2, {"deals": 4}),
    ShortRules("one-and-thirty", "willughby", 4, {"deals": 8}),
    ShortRules("speculant", "standard", 3, {"deals": 3}),
    ShortRules("bone-ace", "cotton", 4, {"deals": 8}),
    ShortRules("comet", "english", 4, {"deals": 4}),
    ShortRules("minoru", "chalk", 4, {"deals": 8, "bank_term": 2}),
    ShortRules("hannikin", "willughby", 4, {"deals": 8}),
)
SHORT_GAMES = [rules.game for rules in SHORT_RULES]


class SeededMatch(NamedTuple):
    game: str
    purpose: str  # such as "daily 2030-01-31"

    @property
    def rules(self) -> ShortRules:
        return SHORT_RULES[SHORT_GAMES.index(self.game)]

    @property
    def settings(self) -> MatchSettings:
        game, reading, _, options = self.rules
        return MatchSettings.checked(game, reading, options, party=False)

    def seed(self, use: str) -> int:
        source = "/".join(["gamester", *self.purpose.split(), use])
        digest = hashlib.sha256(source.encode()).digest()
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
            purpose=self.purpose,
        )

    def new_match(self) -> Match:
        return self.preparation("").new_match(self.settings.setup(self.rules.players))


class ExpertProgress(NamedTuple):
    deals: Sequence[Sequence[tuple[int, str]]]  # each one's moves
    outcome: Outcome | None = None
    scores: Sequence[int] = ()  # by deal, once there is an outcome


def play_expert_deal(seeded: SeededMatch, before: ExpertProgress | None) -> ExpertProgress:
    """One more deal with the expert in the player's seat, who speaks first as at a table."""
    match, deals, openings = seeded.new_match(), before.deals if before else (), []
    for moves in (*deals, ()):
        match.next_deal()
        openings.append(match.deal.opening)
        for seat, move in moves:
            match.play(seat, move)
    expert, opponent = (SeededBot(name, seeded.seed("bots")) for name in ("expert", OPPONENT))
    while to_act := match.to_act:
        seat = PLAYER_SEAT if PLAYER_SEAT in to_act else next_bot(match, to_act)
        bot = expert if seat == PLAYER_SEAT else opponent
        match.play(seat, bot.choose(match.view(seat)))
    deals = [*deals, [(seat, str(move)) for seat, move in match.deal.moves]]
    if not match.over:
        return ExpertProgress(deals)
    scores = scores_by_deal(match, openings, PLAYER_SEAT)
    return ExpertProgress(deals, outcome_for(match, PLAYER_SEAT), scores)
