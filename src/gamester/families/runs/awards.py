"""The awards of Manille and Comet."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import ClassVar

from gamester.core.cards import KING
from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.games._runs import NINE
from gamester.scene.awards import Awards, Feat, OwnFeat

LONG_STREAK = 4
MOST_CARDS_SHOWN = 5


class RunsAwards(Awards):
    kinds = "opera", "out_on_nine", "comeback", "streak", "kings", "best_deal", "caught"
    own_feats: ClassVar[Mapping[str, OwnFeat]] = {
        "manille": OwnFeat("out_on_nine", Phrase("Go out on the manille")),
        "comet": OwnFeat("kings", Phrase("Play two kings in a deal")),
    }

    @classmethod
    def feats(cls, view: View) -> Iterator[Feat]:
        yield from super().feats(view)
        plays = [(e.seat or 0, e.move.card) for e in view.events if e.move and e.move.card]
        winner, last = plays[-1]
        factors = {
            (name, event.seat or 0)
            for event in view.events
            for name, _ in event.detail("factors", ())
        }
        is_opera = any(name == "opera" for name, _ in factors)
        for seat, group in groupby(plays, lambda play: play[0]):
            cards = tuple(card for _, card in group)
            kind = "opera" if is_opera and seat == winner else "streak"
            if kind == "opera" or len(cards) >= LONG_STREAK:
                yield Feat(kind, seat, len(cards), cards=cards[-MOST_CARDS_SHOWN:])
        if last is NINE:
            yield Feat("out_on_nine", winner, 1, cards=(NINE,))
        for name, seat in factors:
            if name == "held_manille":
                yield Feat("caught", seat, 1, cards=(NINE,))
        if any((e.kind, e.reason) == ("paid", "king") for e in view.events):  # not in Manille
            for seat in range(len(view.balances)):
                kings = tuple(card for by, card in plays if by == seat and card.rank == KING)
                if len(kings) > 1:
                    yield Feat("kings", seat, len(kings), cards=kings)

    def tell_opera(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("A whole hand, with nobody's card in between.")
        return self.words.say("An opera!"), text

    def tell_out_on_nine(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Went out on the nine of diamonds.")
        return self.words.say("The best for last"), text

    def tell_streak(self, feat: Feat) -> tuple[str, str]:
        text = self.words.plural("{n} card in a row.", "{n} cards in a row.", feat.size)
        return self.words.say("Unstoppable"), text

    def tell_kings(self, feat: Feat) -> tuple[str, str]:
        text = self.words.plural("{n} king in one deal.", "{n} kings in one deal.", feat.size)
        return self.words.say("The kingmaker"), text

    def tell_caught(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Left holding the manille, and paid double.")
        return self.words.say("Caught out"), text
