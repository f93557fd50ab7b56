"""Minoru's awards: the longest shot that came in, and the dearest one that nearly did."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.families.minoru.move_names import bet_name
from gamester.games.minoru import HORSES, ODDS
from gamester.scene.awards import Awards, Feat, OwnFeat

LONG_ODDS = 5
MOST_STAKE = 1000  # more than any stake, so that the odds come first in a size


class MinoruAwards(Awards):
    kinds = "longest_shot", "comeback", "near_miss", "best_deal"
    own_feats: ClassVar[Mapping[str, OwnFeat]] = {
        "minoru": OwnFeat("longest_shot", Phrase("Win at 5 to 1 or more")),
    }

    @classmethod
    def feats(cls, view: View) -> Iterator[Feat]:
        yield from super().feats(view)
        race, steps = view.facts, view.setup.options["steps"]
        to_go = {horse: steps[lane] - race.positions[lane] for lane, horse in enumerate(HORSES)}
        for seat, on, stake in race.bets:
            if to_go.get(on) == 0 and ODDS[on] >= LONG_ODDS:
                yield Feat("longest_shot", seat, ODDS[on] * MOST_STAKE + stake, (on, stake))
            elif to_go.get(on) == 1 and race.positions[HORSES.index(on)]:
                yield Feat("near_miss", seat, ODDS[on] * stake, (on,))

    def tell_longest_shot(self, feat: Feat) -> tuple[str, str]:
        (on, stake), words = feat.details, self.words
        text = words.say(
            "{stake} on {horse}, home at {odds} to 1.",
            stake=stake,
            horse=bet_name(on, words),
            odds=ODDS[on],
        )
        return words.say("The longest shot"), text

    def tell_near_miss(self, feat: Feat) -> tuple[str, str]:
        text = self.words.plural(
            "{horse} was one step from winning {n} chip.",
            "{horse} was one step from winning {n} chips.",
            feat.size,
            horse=bet_name(feat.details[0], self.words),
        )
        return self.words.say("So near"), text

    def tell_best_deal(self, feat: Feat) -> tuple[str, str]:
        title, _ = super().tell_best_deal(feat)
        text = self.words.plural("{n} chip on one race.", "{n} chips on one race.", feat.size)
        return title, text
