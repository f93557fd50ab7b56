"""The counting games' awards, for hands that were shown."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.scene.awards import Awards, Feat, OwnFeat

LOW_BY = 4  # a winning total at least this far short of the target is a low one
MANY_DRAWS = 2


class CountingAwards(Awards):
    kinds = "hitter", "comeback", "low_win", "most_draws", "bone_ace", "best_deal"
    own_feats: ClassVar[Mapping[str, OwnFeat]] = {
        "one-and-thirty": OwnFeat("hitter", Phrase("Win with exactly 31")),
        "hannikin": OwnFeat("hitter", Phrase("Win with exactly 15")),
        "bone-ace": OwnFeat("bone_ace", Phrase("Turn up the Bone Ace")),
    }

    @classmethod
    def feats(cls, view: View) -> Iterator[Feat]:
        yield from super().feats(view)
        target, shown = view.facts.target, {}
        drawn = [each.seat for each in view.events if each.kind == "drew"]
        for event in view.events:
            seat, total, cards = event.seat, event.amount or 0, tuple(filter(None, event.cards))
            if seat is None:
                continue
            if event.kind == "shown":
                shown[seat] = cards
                if total <= target and drawn.count(seat) >= MANY_DRAWS:
                    yield Feat("most_draws", seat, drawn.count(seat), (target,), cards)
            elif event.kind == "won" and total == target:
                yield Feat("hitter", seat, len(shown[seat]), (target,), shown[seat])
            elif event.kind == "won" and total <= target - LOW_BY:
                yield Feat("low_win", seat, target - total, (total,), shown[seat])
            elif event.kind == "bone" and str(cards[0]) == view.setup.options["bone_ace"]:
                yield Feat("bone_ace", seat, 1, cards=cards)

    def tell_hitter(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Won with exactly {total}.", total=feat.details[0])
        return self.words.say("A Hitter!"), text

    def tell_low_win(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Won with only {total}.", total=feat.details[0])
        return self.words.say("The coolest head"), text

    def tell_most_draws(self, feat: Feat) -> tuple[str, str]:
        text = self.words.plural(
            "Drew {n} card, and stayed within {target}.",
            "Drew {n} cards, and stayed within {target}.",
            feat.size,
            target=feat.details[0],
        )
        return self.words.say("Nerves of steel"), text

    def tell_bone_ace(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Took the Bone with the Bone Ace itself.")
        return self.words.say("Born lucky"), text
